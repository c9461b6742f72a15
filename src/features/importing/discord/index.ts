import { KEYS, type Key } from '../../../catalog/import/headings.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, type Handler, perform } from '../../../discord/feature.ts';
import { attachmentOption, booleanOption, optional } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { defineAdminCommand, handleAsAdmin } from '../../admin/discord/index.ts';
import { previewOvertaken, withDownload } from '../../reseed/api.ts';
import { applyAndShow, intakeOf, previewScreen } from '../../reseed/discord/index.ts';
import { forgetImport, forgetImportTask, layoutOf, proposeImport, reviseImport, withColumn } from '../api.ts';
import { say } from '../messages.ts';
import {
  applyRoute,
  columnsRoute,
  modeRoute,
  orderedRoute,
  orderRoute,
  pickColumnRoute,
  pickKeyRoute,
  previewRoute,
} from './routes.ts';
import { columnsScreen, importScreen, inOrder, NO_COLUMN, orderScreen } from './views.ts';

const command = defineAdminCommand({
  name: 'import',
  description: say.command(),
  options: { file: attachmentOption(say.fileOption()), replace: optional(booleanOption(say.replaceOption())) },
  async run(context, { file, replace = false }) {
    const { game, actor } = context;
    const imported = await withDownload(
      file,
      (upload) => proposeImport(game, actor, upload, { replaces: replace }, intakeOf(context)),
      LIMITS.listBytes,
    );
    return 'layout' in imported ? importScreen(context, imported) : previewScreen(context, imported);
  },
});

function keyOf(text: string): Key {
  const key = KEYS.find((each) => each === text);
  if (!key) throw outdated();
  return key;
}

async function revised(context: Context, id: string, revise?: Parameters<typeof reviseImport>[3]): Promise<Screen> {
  return importScreen(context, await reviseImport(context.game, context.actor, id, revise));
}

async function showColumns({ game, actor }: Context, id: string, key: string, page: number): Promise<Screen> {
  return columnsScreen(id, await layoutOf(game, actor.guildId, id), keyOf(key), page);
}

function reordered(context: Context, id: string, order: string): Promise<Screen> {
  return revised(context, id, (choices, layout) => ({
    ...choices,
    rarityOrder: inOrder(layout, order).map((rarity) => rarity.id),
  }));
}

/** Several files may be previewed before any is applied, so one that has been overtaken is previewed again. */
async function apply(context: Context, { id, draft }: { id: string; draft: string }): Promise<Screen> {
  const { game, actor } = context;
  try {
    const screen = await applyAndShow(context, draft);
    await forgetImport(game, actor.guildId, id);
    return screen;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === previewOvertaken.code)) throw error;
    return importScreen(context, await reviseImport(game, actor, id), say.overtaken());
  }
}

const handlers: readonly Handler[] = [
  handleAsAdmin(applyRoute, apply),
  handleAsAdmin(previewRoute, (context, { id }) => revised(context, id)),
  handleAsAdmin(modeRoute, (context, { id, replaces }) =>
    revised(context, id, (choices) => ({ ...choices, replaces: replaces === 1 })),
  ),
  handleAsAdmin(pickKeyRoute, (context, { id }, { picked }) => showColumns(context, id, picked, 0)),
  handleAsAdmin(columnsRoute, (context, { id, key, page }) => showColumns(context, id, key, page)),
  handleAsAdmin(pickColumnRoute, (context, { id, key }, { picked }) =>
    revised(context, id, (choices, { headings }) => {
      const heading = picked === NO_COLUMN ? null : headings[Number(picked)]?.text;
      if (heading === undefined) throw outdated();
      return withColumn(choices, keyOf(key), heading);
    }),
  ),
  handleAsAdmin(orderRoute, async (context, { id, order: before }, { picked }) => {
    const [layout, order] = [await layoutOf(context.game, context.actor.guildId, id), before + picked];
    const isSettled = order !== '' && order.length >= layout.newRarities.length - 1;
    return isSettled ? reordered(context, id, order) : orderScreen(id, layout, order);
  }),
  handleAsAdmin(orderedRoute, (context, { id, order }) => reordered(context, id, order)),
];

export const feature: Feature = {
  commands: [command],
  handlers,
  performers: [
    perform(forgetImportTask, async ({ guildId, key }, { game }) => {
      await forgetImport(game, guildId, key);
      return 'done';
    }),
  ],
};
