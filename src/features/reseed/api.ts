import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import type { Author } from '../admin/api.ts';
import { saveDraft } from './drafts.ts';
import { type Preview, publishDraft } from './proposal.ts';
import { type Files, previewFiles, previewRollback } from './sources.ts';
import type { Intake } from './uploads/pictures.ts';

export { type Applied, applyDraft, DRAFT_LIFETIME_MS, discardDraft } from './drafts.ts';
export { type ExportedPart, exportZip, exportZipPart } from './export-zip.ts';
export { type FetchStatus, fetchAgain, fetchArtTask, fetchStatus } from './fetching/addresses.ts';
export { fetchArtNow, fetchSomeArt, startFetching } from './fetching/service.ts';
export { firstLines, joinedLists, type LongList, longList, writeLines } from './long-list.ts';
export { type Pace, paceOf } from './pace/pace.ts';
export { catalogWorker } from './pool.ts';
export { type Base, baseOf, type Preview, type Proposal, previewOn } from './proposal.ts';
export {
  downloadFailed,
  invalidCatalog,
  previewExpired,
  previewOvertaken,
  twoCatalogs,
  unknownVersion,
  unusableFile,
} from './refusals.ts';

export {
  countsText,
  fetchFailures,
  holdersText,
  type ReportSection,
  reportText,
  sectionsOf,
  writeChanges,
} from './report.ts';
export { dropTest } from './review/boxes.ts';

export { type Files, previewExport, previewFiles } from './sources.ts';
export { type Contents, wholeFile, withContents } from './uploads/contents.ts';
export { withDownload } from './uploads/download.ts';
export { type Intake, type Picture, type PictureProgress, readPictures, takePictures } from './uploads/pictures.ts';
export { kindOf, type NamedFile, type Upload } from './uploads/upload.ts';
export {
  type Exported,
  earlierVersions,
  exportCurrent,
  listVersions,
  storedText,
  type VersionEntry,
  type VersionPage,
} from './versions.ts';

export interface Proposed {
  readonly preview: Preview;
  /** The id for `applyDraft` or `discardDraft`. There is none when nothing would change. */
  readonly draft?: string;
}

/** Previews a catalog, and keeps it for the admin to apply. */
export async function proposeFiles(game: Game, actor: Actor, files: Files, intake?: Intake): Promise<Proposed> {
  // A server that nobody has played in has no version yet, and a draft must be based on one.
  await game.server(actor.guildId);
  return propose(game, actor, await previewFiles(game, actor.guildId, files, intake));
}

export async function proposeRollback(game: Game, actor: Actor, version: number): Promise<Proposed> {
  return propose(game, actor, await previewRollback(game, actor.guildId, version));
}

/** Keeps a preview for the admin to apply, unless it would change nothing. `asked` is JSON, for a `Remake`. */
export async function propose(game: Game, actor: Actor, preview: Preview, asked?: unknown): Promise<Proposed> {
  if (preview.changes.isNone) return { preview };
  await saveDraft(game, actor, preview, asked);
  return { preview, draft: actor.requestId };
}

/** Publishes at once, with no draft kept. Returns the new version's number. */
export function applyPreview(game: Game, author: Author, preview: Preview): Promise<number> {
  return publishDraft(game, author, preview);
}
