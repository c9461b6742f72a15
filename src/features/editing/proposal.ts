import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { Refusal } from '../../kernel/refusal.ts';
import {
  baseOf,
  catalogWorker,
  firstLines,
  invalidCatalog,
  type LongList,
  type Proposed,
  previewOn,
  propose,
} from '../reseed/api.ts';
import type { Edit } from './edit.ts';
import { invalidEdit } from './refusals.ts';
import type * as jobs from './worker.ts';

export type ProposedEdit = Proposed;

const MOST_ERRORS = 5;

const inWorker = catalogWorker<typeof jobs>('features/editing/worker.js');

/** Previews an edit, and keeps it for the admin to apply. Throws `invalidEdit`. */
export async function proposeEdit(game: Game, actor: Actor, edit: Edit): Promise<ProposedEdit> {
  const { guildId } = actor;
  await game.server(guildId);
  const base = await baseOf(game, guildId);
  const live = base.current?.document ?? JSON.stringify(game.firstCatalog);
  const { catalog } = await inWorker(game, guildId)('makeCatalog', { changes: edit.changes, live, seen: undefined });
  try {
    return await propose(
      game,
      actor,
      await previewOn(game, base, { origin: { kind: 'edit', name: edit.name }, catalog }),
    );
  } catch (error) {
    if (!(error instanceof Refusal && error.code === invalidCatalog.code)) throw error;
    const { errors } = error.facts as { errors: LongList };
    throw invalidEdit({ errors: firstLines(errors, MOST_ERRORS), count: errors.count });
  }
}
