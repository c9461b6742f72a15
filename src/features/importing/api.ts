import type { Key } from '../../catalog/import/headings.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import type { Text } from '../../messages/text.ts';
import {
  discardDraft,
  type Intake,
  type Preview,
  type Proposed,
  previewExport,
  propose,
  type Upload,
  withContents,
} from '../reseed/api.ts';
import type { Choices, Layout, Material } from './model.ts';
import { type Attempt, attemptImport, materialOf } from './preview.ts';
import type { ImportState } from './store.ts';
import { readImport, saveImport, updateImport } from './store.ts';

export type { Choices, Layout } from './model.ts';
export { forgetImport, forgetImportTask, layoutOf } from './store.ts';

/** An import that waits for its owner: for "Apply", or for the answer to a question. */
export type PendingImport = { readonly id: string; readonly choices: Choices; readonly layout: Layout } & (
  | { readonly proposed: Proposed }
  | { readonly question: readonly Text[] }
);

/** Previews an upload and keeps nothing of it but its pictures. An export is a whole shop, so it has no layout. */
export function previewImport(
  game: Game,
  guildId: string,
  upload: Upload,
  choices: Choices,
  intake: Intake,
): Promise<(Attempt & { readonly material: Material }) | { readonly preview: Preview; readonly layout?: undefined }> {
  const { name } = upload;
  return withContents(upload, async (contents) => {
    if (contents.catalog) return { preview: await previewExport(game, guildId, name, contents, intake) };
    const material = await materialOf(game, guildId, { ...contents, name }, choices, intake);
    return { ...(await attemptImport(game, guildId, material, choices)), material };
  });
}

/** Previews an upload, and keeps it for the admin to change and apply. */
export async function proposeImport(
  game: Game,
  actor: Actor,
  upload: Upload,
  choices: Choices,
  intake: Intake,
): Promise<PendingImport | Proposed> {
  // A server that nobody has played in has no version yet, and a draft must be based on one.
  await game.server(actor.guildId);
  const attempt = await previewImport(game, actor.guildId, upload, choices, intake);
  if (!attempt.layout) return propose(game, actor, attempt.preview);
  const pending = await pendingOf(game, actor, actor.requestId, choices, attempt);
  await saveImport(game, actor, { ...attempt.material, ...stateOf(pending) });
  return pending;
}

/** Previews it again, on the version that is live now. Its earlier preview can then no longer be applied. */
export async function reviseImport(
  game: Game,
  actor: Actor,
  id: string,
  revise: (choices: Choices, layout: Layout) => Choices = (choices) => choices,
): Promise<PendingImport> {
  const kept = await readImport(game, actor.guildId, id);
  const choices = revise(kept.choices, kept.layout);
  const attempt = await attemptImport(game, actor.guildId, kept, choices);
  if (kept.draft !== null && kept.draft !== actor.requestId) await discardDraft(game, actor, kept.draft);
  const pending = await pendingOf(game, actor, id, choices, attempt);
  await updateImport(game, actor.guildId, id, stateOf(pending));
  return pending;
}

/** A heading that another key had been given is taken from it. `null` is no column. */
export function withColumn(choices: Choices, key: Key, heading: string | null): Choices {
  const others = Object.entries(choices.columns ?? {}).filter(([, chosen]) => chosen === null || chosen !== heading);
  return { ...choices, columns: { ...Object.fromEntries(others), [key]: heading } };
}

async function pendingOf(
  game: Game,
  actor: Actor,
  id: string,
  choices: Choices,
  attempt: Attempt,
): Promise<PendingImport> {
  const facts = { id, choices, layout: attempt.layout };
  if ('question' in attempt) return { ...facts, question: attempt.question };
  return { ...facts, proposed: await propose(game, actor, attempt.preview) };
}

function stateOf(pending: PendingImport): ImportState {
  return {
    choices: pending.choices,
    layout: pending.layout,
    draft: ('proposed' in pending && pending.proposed.draft) || null,
  };
}
