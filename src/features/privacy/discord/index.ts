import { type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, privacyRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { askToErase, erase, erasureExpired, erasureOperation, exportPart, nothingStored } from '../api.ts';
import { say } from '../messages.ts';
import {
  askErasureRoute,
  confirmErasureScreen,
  DELETE_BUTTON,
  erasedScreen,
  eraseRoute,
  exportRoute,
  exportScreen,
  privacyScreen,
} from './views.ts';

const group: CommandGroup = { name: 'privacy', description: say.group(), help: { topic: 'fair' } };

async function sendExport({ game, actor, locale }: Context, after: number): Promise<Screen> {
  return exportScreen(await exportPart(game, actor, { after, unitsNote: locale.plain(say.unitsNote()) }));
}

async function ask({ game, actor }: Context): Promise<Screen> {
  return confirmErasureScreen(await askToErase(game, actor));
}

export const feature: Feature = {
  commands: [
    defineCommand({
      group,
      name: 'export',
      description: say.exportCommand(),
      run: (context) => sendExport(context, 0),
    }),
    defineCommand({ group, name: 'delete', description: say.deleteCommand(), run: ask }),
  ],
  handlers: [
    handle(privacyRoute, privacyScreen),
    handle(exportRoute, (context, { after }) => sendExport(context, after)),
    handle(askErasureRoute, ask),
    handle(eraseRoute, async ({ game, actor }, asked) => {
      await erase(game, actor, asked);
      return erasedScreen(asked);
    }),
  ],
  explanations: [
    explain(nothingStored, () => notice(say.nothingStored(), LINKS.help)),
    explain(erasureExpired, () => notice(say.expired(), DELETE_BUTTON)),
  ],
  operationViews: [showOperation(erasureOperation, { emoji: '🗑️', summary: () => say.deletedSummary() })],
};
