import { presets } from '../../../catalog/presets.ts';
import type { Command } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import type { Feature, Handler } from '../../../discord/feature.ts';
import { attachmentOption, integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { defineAdminCommand, handleAsAdmin } from '../../admin/discord/index.ts';
import {
  applyDraft,
  discardDraft,
  earlierVersions,
  exportCurrent,
  listVersions,
  proposeFiles,
  proposeRollback,
} from '../api.ts';
import { say } from '../messages.ts';
import { download } from './download.ts';
import { explanations } from './explanations.ts';
import {
  appliedScreen,
  applyRoute,
  discardedScreen,
  discardRoute,
  exportRoute,
  exportScreen,
  pickRollbackRoute,
  previewScreen,
  rollbackRoute,
  versionSuggestion,
  versionsRoute,
  versionsScreen,
} from './views.ts';

const HIGHEST_VERSION = 2 ** 31 - 1;

async function offerRollback({ game, actor, locale }: Context, version: number): Promise<Screen> {
  return previewScreen(locale, await proposeRollback(game, actor, version));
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
    async run({ game, actor, locale }, given) {
      const [file, items] = await Promise.all([given.file, given.items].map((each) => each && download(each)));
      return previewScreen(locale, await proposeFiles(game, actor, { file, preset: given.preset, items }));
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
  handleAsAdmin(applyRoute, async ({ game, actor }, { draft }) => appliedScreen(await applyDraft(game, actor, draft))),
  handleAsAdmin(discardRoute, async ({ game, actor }, { draft }) =>
    discardedScreen(await discardDraft(game, actor, draft)),
  ),
  handleAsAdmin(exportRoute, showExport),
  handleAsAdmin(versionsRoute, (context, { page }) => showVersions(context, page)),
  handleAsAdmin(rollbackRoute, (context, { version }) => offerRollback(context, version)),
  handleAsAdmin(pickRollbackRoute, (context, _args, { picked }) => {
    if (!/^\d+$/.test(picked)) throw outdated();
    return offerRollback(context, Number(picked));
  }),
];

export const feature: Feature = { commands, handlers, explanations };
