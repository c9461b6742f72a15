import type { Context } from '../../../discord/context.ts';
import type { Feature, Handler } from '../../../discord/feature.ts';
import { perform } from '../../../discord/feature.ts';
import { attachmentOption, booleanOption, optional, textOption } from '../../../discord/options.ts';
import { watchProgress } from '../../../discord/progress.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { progressBar } from '../../../discord/widgets/amounts.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { suggestThings } from '../../../discord/widgets/suggestions.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { spaced } from '../../../messages/text.ts';
import { balanceImportRoute, defineAdminCommand, handleAsAdmin } from '../../admin/discord/index.ts';
import { withDownload } from '../../reseed/api.ts';
import {
  advanceImport,
  applyBalances,
  type BalanceImport,
  balancesTask,
  discardBalances,
  isUnderWay,
  previewBalances,
  readImport,
  shopOf,
  startImporting,
  undoBalances,
} from '../api.ts';
import { say } from '../messages.ts';
import { applyRoute, askUndoRoute, discardRoute, undoRoute } from './routes.ts';
import { askUndoScreen, explanations, operationViews, previewScreen, statusScreen } from './views.ts';

const LOOK_EVERY_MS = 2_000;

const command = defineAdminCommand({
  name: 'balances',
  description: say.command(),
  options: {
    file: attachmentOption(say.fileOption()),
    currency: optional(
      textOption(say.currencyOption(), async (typed, { game, actor }) => {
        const catalog = await shopOf(game, actor.guildId);
        return suggestThings(catalog, typed, catalog.current.currencies);
      }),
    ),
    add: optional(booleanOption(say.addOption())),
  },
  async run({ game, actor, showProgress }, { file, currency, add = false }) {
    const onProgress = (done: number, all: number): void =>
      showProgress(spaced(progressBar(done, all), say.reading({ done, all })));
    return previewScreen(
      await withDownload(
        file,
        (upload) => previewBalances(game, actor, { upload, currency, adds: add }, onProgress),
        LIMITS.listBytes,
      ),
    );
  },
});

async function watch({ game, actor, animations }: Context, status: BalanceImport): Promise<Screen> {
  const { guildId, id } = status;
  const catalog = await shopOf(game, guildId);
  if (isUnderWay(status)) startImporting(game, guildId);
  return watchProgress(animations, status, {
    key: `balances:${actor.originId}`,
    lookEveryMs: LOOK_EVERY_MS,
    read: () => readImport(game, guildId, id),
    isUnderWay,
    hasMoved: (shown, latest) => latest.done !== shown.done || latest.stage !== shown.stage,
    screen: (latest) => statusScreen(catalog, latest),
  });
}

const handlers: Handler[] = [
  handleAsAdmin(applyRoute, async (context, { id }) =>
    watch(context, await applyBalances(context.game, context.actor, id)),
  ),
  handleAsAdmin(undoRoute, async (context, { id }) =>
    watch(context, await undoBalances(context.game, context.actor, id)),
  ),
  handleAsAdmin(balanceImportRoute, async (context, { id }) =>
    watch(context, await readImport(context.game, context.actor.guildId, id)),
  ),
  handleAsAdmin(askUndoRoute, async (context, { id }) => {
    const status = await readImport(context.game, context.actor.guildId, id);
    return status.stage === 'applied' ? askUndoScreen(status) : watch(context, status);
  }),
  handleAsAdmin(discardRoute, async (context, { id }) => {
    const applied = await discardBalances(context.game, context.actor, id);
    return applied ? watch(context, applied) : notice(say.discarded());
  }),
];

export const feature: Feature = {
  commands: [command],
  handlers,
  explanations,
  operationViews,
  performers: [perform(balancesTask, (task, { game }) => advanceImport(game, task))],
};
