import type { Context } from '../../../../discord/context.ts';
import { type Suggest, textOption } from '../../../../discord/options.ts';
import { DISCORD } from '../../../../discord/screens/limits.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { playerFor } from '../../service.ts';
import { type Reference, readReference, referenceOf } from '../../undo/reference.ts';
import { unknownOperation } from '../../undo/rules.ts';
import { latestOperations, requireOperation, reversalOf, type UndoPolicy, undo } from '../../undo/service.ts';
import { defineAdminCommand, handleAsAdmin } from '../access.ts';
import { pickUndoRoute, undoRoute } from '../routes.ts';
import { confirmUndoScreen, summaryOf, undoneScreen } from './views.ts';

export function undoPolicyOf({ game }: Context): UndoPolicy {
  return (operation) => game.hooks.some(({ undoable = [] }) => undoable.some(({ allows }) => allows(operation)));
}

async function runUndo(context: Context, reference: Reference | undefined): Promise<Screen> {
  if (!reference) throw unknownOperation();
  return undoneScreen(await undo(context.game, context.actor, reference, undoPolicyOf(context)));
}

const suggestOperations: Suggest = async (typed, context) => {
  const { game, actor, overview } = context;
  const kinds = game.hooks.flatMap(({ undoable = [] }) => undoable.map(({ kind }) => kind));
  const digits = /\d+/.exec(typed)?.[0] ?? '';
  const latest = await latestOperations(game.db, actor.guildId, { digits, kinds, most: DISCORD.choices });
  const admin = await game.player(actor);
  return latest
    .filter(undoPolicyOf(context))
    .map((operation) => ({ operation, value: referenceOf(operation, operation.number) }))
    .filter(({ value }) => value.startsWith(typed.trim()))
    .map(({ operation, value }) => ({ name: `${value} · ${summaryOf(overview, admin, operation)}`, value }));
};

export const commands = [
  defineAdminCommand({
    name: 'undo',
    description: "Reverse one of a player's operations",
    options: { operation: textOption('Its reference, from /admin inspect', suggestOperations) },
    run: (context, { operation }) => runUndo(context, readReference(context.actor.guildId, operation)),
  }),
];

export const handlers = [
  handleAsAdmin(undoRoute, (context, { user, operation }) => runUndo(context, { userId: user, number: operation })),
  handleAsAdmin(pickUndoRoute, async (context, { user }, { picked }) => {
    const { game, actor, overview } = context;
    const player = await playerFor(game, actor, user);
    const operation = await requireOperation(game.db, player, Number(picked));
    const { outcome } = await reversalOf(game.db, player, operation, undoPolicyOf(context));
    return confirmUndoScreen(player, summaryOf(overview, player, operation), outcome);
  }),
];
