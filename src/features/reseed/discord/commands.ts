import { presets } from '../../../catalog/presets.ts';
import type { Command } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import type { Handler } from '../../../discord/feature.ts';
import { attachmentOption, integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { defineAdminCommand, handleAsAdmin } from '../../admin/discord/index.ts';
import { applyDraft, discardDraft, saveDraft } from '../drafts.ts';
import { twoCatalogs } from '../refusals.ts';
import { type NamedFile, type Preview, previewFiles, previewRollback } from '../service.ts';
import { earlierVersions, exportCurrent, listVersions } from '../versions.ts';
import { download } from './download.ts';
import { applyRoute, discardRoute, exportRoute, pickRollbackRoute, rollbackRoute, versionsRoute } from './routes.ts';
import {
  appliedScreen,
  discardedScreen,
  exportScreen,
  noChangeScreen,
  previewScreen,
  versionSuggestion,
  versionsScreen,
} from './views.ts';

const HIGHEST_VERSION = 2 ** 31 - 1;

async function offer({ game, actor }: Context, preview: Preview): Promise<Screen> {
  if (preview.changes.isNone) return noChangeScreen(preview);
  await saveDraft(game, actor, preview);
  return previewScreen(preview, actor.requestId);
}

async function offerRollback(context: Context, version: number): Promise<Screen> {
  return offer(context, await previewRollback(context.game, context.actor.guildId, version));
}

async function showExport({ game, actor }: Context): Promise<Screen> {
  return exportScreen(await exportCurrent(game, actor.guildId));
}

async function showVersions({ game, actor }: Context, page: number): Promise<Screen> {
  return versionsScreen(await listVersions(game, actor.guildId, page));
}

const suggestVersions: Suggest = async (typed, { game, actor }) => {
  const digits = typed.replace(/\D/g, '');
  return (await earlierVersions(game.db, actor.guildId, digits, DISCORD.choices)).map(versionSuggestion);
};

function presetFile(typed: string): NamedFile {
  const { id, bytes } = findNamed(typed, presets(), 'preset');
  return { name: `the preset ${id}`, bytes };
}

export const commands: readonly Command[] = [
  defineAdminCommand({
    name: 'reseed',
    description: 'Preview a new catalog, then apply it. With nothing given: the default one',
    options: {
      file: optional(attachmentOption('A whole catalog, as YAML or JSON')),
      items: optional(attachmentOption('A sheet of items, as CSV or TSV. Alone, it updates the current catalog')),
      preset: optional(textOption('A ready-made catalog', (typed) => suggestNamed(typed, presets()))),
    },
    async run(context, { file, items, preset }) {
      if (file && preset !== undefined) throw twoCatalogs();
      const [catalog, sheet] = await Promise.all([
        preset === undefined ? file && download(file) : presetFile(preset),
        items && download(items),
      ]);
      return offer(context, await previewFiles(context.game, context.actor.guildId, catalog, sheet));
    },
  }),
  defineAdminCommand({
    name: 'export',
    description: 'Download the catalog, and its items as a sheet',
    run: showExport,
  }),
  defineAdminCommand({
    name: 'versions',
    description: 'List every catalog that the shop has had',
    run: (context) => showVersions(context, 0),
  }),
  defineAdminCommand({
    name: 'rollback',
    description: 'Preview going back to an earlier catalog, then apply it',
    options: { version: integerOption('Its number in /admin versions', 1, HIGHEST_VERSION, suggestVersions) },
    run: (context, { version }) => offerRollback(context, version),
  }),
];

export const handlers: readonly Handler[] = [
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
