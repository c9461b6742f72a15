import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Text } from '../../messages/text.ts';
import {
  type Applied,
  applyDraft,
  type Base,
  baseOf,
  catalogWorker,
  firstLines,
  invalidCatalog,
  type LongList,
  longList,
  type Preview,
  type Proposed,
  previewOn,
  previewOvertaken,
  propose,
  storedText,
} from '../reseed/api.ts';
import type { Edit } from './edit.ts';
import { say } from './messages.ts';
import { invalidEdit } from './refusals.ts';
import type * as jobs from './worker.ts';

interface Previewed {
  readonly preview: Preview;
  /** As it applies to the version that it was compared with. */
  readonly edit: Edit;
  /** Where it would replace what someone else changed after the admin looked. */
  readonly clashes: readonly jobs.WrittenClash[];
}

export interface ProposedEdit extends Proposed, Previewed {}

const MOST_ERRORS = 3;

export const inWorker = catalogWorker<typeof jobs>('features/editing/worker.js');

/** Previews an edit on the live version, and keeps it for the admin to apply. Throws `invalidEdit`. */
export async function proposeEdit(game: Game, actor: Actor, edit: Edit): Promise<ProposedEdit> {
  // A server that nobody has played in has no version yet.
  await game.server(actor.guildId);
  return proposeOn(game, actor, await baseOf(game, actor.guildId), edit);
}

export async function proposeOn(
  game: Game,
  actor: Actor,
  base: Base,
  edit: Edit,
  advice?: Text,
): Promise<ProposedEdit> {
  return kept(game, actor, await previewEdit(game, base, edit, advice));
}

/** Applies an edit, on top of any version that came since its preview. If the two clash, it gives a new preview instead. */
export async function applyEdit(game: Game, actor: Actor, draft: string): Promise<Applied | ProposedEdit> {
  let toShow: Previewed | undefined;
  try {
    return await applyDraft(game, actor, draft, async (asked) => {
      const again = await previewEdit(game, await baseOf(game, actor.guildId), asked as Edit, say.noLongerFits());
      if (again.clashes.length === 0 && !again.preview.changes.isNone) return again.preview;
      toShow = again;
      throw previewOvertaken();
    });
  } catch (error) {
    if (!toShow) throw error;
    return kept(game, actor, toShow);
  }
}

async function kept(game: Game, actor: Actor, previewed: Previewed): Promise<ProposedEdit> {
  return { ...previewed, ...(await propose(game, actor, previewed.preview, previewed.edit)) };
}

async function previewEdit(game: Game, base: Base, edit: Edit, advice: Text | undefined): Promise<Previewed> {
  const { guildId, head, current } = base;
  const { name, notes = [], seen = head?.version ?? 0 } = edit;
  // The server has been purged, or put back to an earlier copy.
  if (!head || !current || seen > head.version) throw previewOvertaken();
  const { catalog, changes, clashes } = await inWorker(game, guildId)('makeCatalog', {
    changes: edit.changes,
    live: current.document,
    seen: seen === head.version ? undefined : (await storedText(game.db, guildId, seen)).document,
  });
  try {
    const preview = await previewOn(game, base, { origin: { kind: 'edit', name }, catalog, notes: longList(notes) });
    return { preview, clashes, edit: { name, changes, notes, seen: head.version } };
  } catch (error) {
    if (!(error instanceof Refusal && error.code === invalidCatalog.code)) throw error;
    const { errors } = error.facts as { errors: LongList };
    throw invalidEdit({ errors: firstLines(errors, MOST_ERRORS), count: errors.count, advice });
  }
}
