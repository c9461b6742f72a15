import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import type { Author } from '../admin/api.ts';
import { saveDraft } from './drafts.ts';
import { type Files, type Preview, previewFiles, previewRollback, publishDraft } from './proposal.ts';

export { type Applied, applyDraft, discardDraft } from './drafts.ts';
export { longList, writeLines } from './long-list.ts';
export { type Files, type NamedFile, type Preview, previewFiles } from './proposal.ts';
export {
  downloadFailed,
  invalidCatalog,
  previewExpired,
  previewOvertaken,
  twoCatalogs,
  unknownVersion,
} from './refusals.ts';
export { countsText, holdersText, reportText, sectionsOf, writeChanges } from './report.ts';
export {
  type Exported,
  earlierVersions,
  exportCurrent,
  listVersions,
  type VersionEntry,
  type VersionPage,
} from './versions.ts';

export interface Proposed {
  readonly preview: Preview;
  /** The id for `applyDraft` or `discardDraft`. There is none when nothing would change. */
  readonly draft?: string;
}

/** Previews a catalog, and keeps it for the admin to apply. */
export async function proposeFiles(game: Game, actor: Actor, files: Files): Promise<Proposed> {
  // A server that nobody has played in has no version yet, and a draft must be based on one.
  await game.server(actor.guildId);
  return propose(game, actor, await previewFiles(game, actor.guildId, files));
}

export async function proposeRollback(game: Game, actor: Actor, version: number): Promise<Proposed> {
  return propose(game, actor, await previewRollback(game, actor.guildId, version));
}

async function propose(game: Game, actor: Actor, preview: Preview): Promise<Proposed> {
  if (preview.changes.isNone) return { preview };
  await saveDraft(game, actor, preview);
  return { preview, draft: actor.requestId };
}

/** Publishes at once, with no draft kept. Returns the new version's number. */
export function applyPreview(game: Game, author: Author, preview: Preview): Promise<number> {
  return publishDraft(game, author, preview);
}
