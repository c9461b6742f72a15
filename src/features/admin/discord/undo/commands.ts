import { type Suggest, textOption } from '../../../../discord/options.ts';
import { DISCORD } from '../../../../discord/screens/limits.ts';
import { joined } from '../../../../messages/text.ts';
import { serverOf } from '../../../player/api.ts';
import { latestUndoable, previewUndo, undo } from '../../api.ts';
import { say } from '../../messages.ts';
import { defineAdminCommand, handleAsAdmin } from '../access.ts';
import { pickUndoRoute, undoRoute } from '../routes.ts';
import { confirmUndoScreen, summaryOf, undoneScreen } from './views.ts';

const suggestOperations: Suggest = async (typed, { game, actor, overview }) => {
  const latest = await latestUndoable(game, actor, { typed, most: DISCORD.choices });
  const server = await serverOf(game, actor);
  return latest.map(({ operation, reference }) => ({
    name: joined([reference, summaryOf(overview, server, operation)], ' · '),
    value: reference,
  }));
};

export const commands = [
  defineAdminCommand({
    name: 'undo',
    description: say.undoCommand(),
    options: { operation: textOption(say.undoOption(), suggestOperations) },
    run: async ({ game, actor }, { operation }) => undoneScreen(await undo(game, actor, { typed: operation })),
  }),
];

export const handlers = [
  handleAsAdmin(undoRoute, async ({ game, actor }, { user, operation }) =>
    undoneScreen(await undo(game, actor, { userId: user, number: operation })),
  ),
  handleAsAdmin(pickUndoRoute, async ({ game, actor, overview }, { user }, { picked }) =>
    confirmUndoScreen(overview, await previewUndo(game, actor, { userId: user, number: Number(picked) })),
  ),
];
