import { type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, privacyRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { exportPart, exportRecords } from '../export.ts';
import {
  erasePlayer,
  eraseRecords,
  erasureExpired,
  erasureOperation,
  nothingStored,
  storedPlayer,
} from '../service.ts';
import {
  askErasureRoute,
  confirmErasureScreen,
  DELETE_BUTTON,
  erasedScreen,
  eraseRoute,
  exportRoute,
  exportScreen,
  privacyScreen,
  recordsErasedScreen,
} from './views.ts';

const group: CommandGroup = { name: 'privacy', description: 'Export or delete your data' };

async function sendExport({ game, actor }: Context, after: number): Promise<Screen> {
  const player = await storedPlayer(game, actor, game.hooks);
  return exportScreen(
    await (player ? exportPart(game, player, game.hooks, after) : exportRecords(game, actor, game.hooks)),
  );
}

async function askToErase({ game, actor }: Context): Promise<Screen> {
  const player = await storedPlayer(game, actor, game.hooks);
  return confirmErasureScreen({ version: player?.version ?? 0, atMs: game.clock().getTime() });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      group,
      name: 'export',
      description: 'Get a file of all your data in this server',
      run: (context) => sendExport(context, 0),
    }),
    defineCommand({ group, name: 'delete', description: 'Delete your data in this server', run: askToErase }),
  ],
  handlers: [
    handle(privacyRoute, privacyScreen),
    handle(exportRoute, (context, { after }) => sendExport(context, after)),
    handle(askErasureRoute, askToErase),
    handle(eraseRoute, async ({ game, actor }, asked) => {
      if (asked.version === 0) {
        await eraseRecords(game, actor, game.hooks, asked);
        return recordsErasedScreen();
      }
      await erasePlayer(game, actor, game.hooks, asked);
      return erasedScreen();
    }),
  ],
  explanations: [
    explain(nothingStored, () =>
      notice('The bot stores nothing about you in this server. It starts to when you play: see /help.', LINKS.help),
    ),
    explain(erasureExpired, () =>
      notice('That question is too old, so nothing was deleted. Ask again if you still want to.', DELETE_BUTTON),
    ),
  ],
  operationViews: [showOperation(erasureOperation, { emoji: '🗑️', summary: () => 'Deleted all earlier data' })],
};
