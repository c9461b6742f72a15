import { presets } from '../../../catalog/presets.ts';
import type { Command } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import type { Feature, Handler } from '../../../discord/feature.ts';
import { perform } from '../../../discord/feature.ts';
import type { Attachment } from '../../../discord/options.ts';
import { attachmentOption, integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { defineAdminCommand, handleAsAdmin } from '../../admin/discord/index.ts';
import type { Applied, Upload } from '../api.ts';
import {
  applyDraft,
  discardDraft,
  earlierVersions,
  exportCurrent,
  exportZipPart,
  fetchAgain,
  fetchArtTask,
  fetchSomeArt,
  fetchStatus,
  listVersions,
  proposeFiles,
  proposeRollback,
  withDownload,
} from '../api.ts';
import { say } from '../messages.ts';
import { explanations } from './explanations.ts';
import { fetchAgainRoute, fetchStatusRoute, watchFetching, withFetching } from './fetching.ts';
import { applyRoute, discardRoute, previewScreen } from './preview-view.ts';
import { intakeOf } from './progress.ts';
import {
  appliedScreen,
  discardedScreen,
  exportRoute,
  exportScreen,
  exportZipRoute,
  pickRollbackRoute,
  rollbackRoute,
  versionSuggestion,
  versionsRoute,
  versionsScreen,
  zipScreen,
} from './views.ts';

export { excerptOf, textFile } from './excerpt.ts';
export { type Additions, previewScreen } from './preview-view.ts';
export { intakeOf } from './progress.ts';

const HIGHEST_VERSION = 2 ** 31 - 1;

/** What "Apply" does, whichever way in made the draft. */
export async function applyAndShow(context: Context, draft: string): Promise<Screen> {
  return showApplied(context, await applyDraft(context.game, context.actor, draft));
}

export function showApplied(context: Context, applied: Applied): Promise<Screen> {
  return withFetching(context, appliedScreen(applied));
}

async function offerRollback(context: Context, version: number): Promise<Screen> {
  return previewScreen(context, await proposeRollback(context.game, context.actor, version));
}

async function showFetching(context: Context): Promise<Screen> {
  return watchFetching(context, await fetchStatus(context.game, context.actor.guildId));
}

function withAny<T>(attachment: Attachment | undefined, use: (upload?: Upload) => Promise<T>): Promise<T> {
  return attachment ? withDownload(attachment, use) : use();
}

async function showExport({ game, actor }: Context): Promise<Screen> {
  return exportScreen(await exportCurrent(game, actor.guildId));
}

async function showVersions({ game, actor }: Context, page: number): Promise<Screen> {
  return versionsScreen(await listVersions(game, actor.guildId, page));
}

const suggestVersions: Suggest = async (typed, { game, actor }) =>
  (await earlierVersions(game, actor.guildId, typed, DISCORD.choices)).map(versionSuggestion);

const commands: readonly Command[] = [
  defineAdminCommand({
    name: 'reseed',
    description: say.reseedCommand(),
    options: {
      file: optional(attachmentOption(say.fileOption())),
      items: optional(attachmentOption(say.itemsOption())),
      preset: optional(textOption(say.presetOption(), (typed) => suggestNamed(typed, presets()))),
    },
    async run(context, given) {
      const { game, actor } = context;
      const proposed = await withAny(given.file, (file) =>
        withAny(given.items, (items) =>
          proposeFiles(game, actor, { file, preset: given.preset, items }, intakeOf(context)),
        ),
      );
      return previewScreen(context, proposed);
    },
  }),
  defineAdminCommand({
    name: 'export',
    description: say.exportCommand(),
    run: showExport,
  }),
  defineAdminCommand({
    name: 'versions',
    description: say.versionsCommand(),
    run: (context) => showVersions(context, 0),
  }),
  defineAdminCommand({
    name: 'rollback',
    description: say.rollbackCommand(),
    options: { version: integerOption(say.versionOption(), 1, HIGHEST_VERSION, suggestVersions) },
    run: (context, { version }) => offerRollback(context, version),
  }),
];

const handlers: readonly Handler[] = [
  handleAsAdmin(applyRoute, (context, { draft }) => applyAndShow(context, draft)),
  handleAsAdmin(discardRoute, async ({ game, actor }, { draft }) =>
    discardedScreen(await discardDraft(game, actor, draft)),
  ),
  handleAsAdmin(exportRoute, showExport),
  handleAsAdmin(exportZipRoute, async ({ game, actor }, asked) =>
    zipScreen(await exportZipPart(game, actor.guildId, { ...asked, mostBytes: DISCORD.fileBytes })),
  ),
  handleAsAdmin(fetchStatusRoute, showFetching),
  handleAsAdmin(fetchAgainRoute, async (context) => {
    await fetchAgain(context.game, context.actor.guildId);
    return showFetching(context);
  }),
  handleAsAdmin(versionsRoute, (context, { page }) => showVersions(context, page)),
  handleAsAdmin(rollbackRoute, (context, { version }) => offerRollback(context, version)),
  handleAsAdmin(pickRollbackRoute, (context, _args, { picked }) => {
    if (!/^\d+$/.test(picked)) throw outdated();
    return offerRollback(context, Number(picked));
  }),
];

export const feature: Feature = {
  commands,
  handlers,
  explanations,
  performers: [perform(fetchArtTask, (task, { game }) => fetchSomeArt(game, task))],
};
