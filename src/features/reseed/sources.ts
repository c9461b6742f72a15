import { presets } from '../../catalog/presets.ts';
import type { Game } from '../../engine/game/game.ts';
import { findNamed } from '../../engine/game/lookup.ts';
import { longList } from './long-list.ts';
import { say } from './messages.ts';
import type { Preview, Proposal } from './proposal.ts';
import { baseOf, previewOn } from './proposal.ts';
import { twoCatalogs, unknownVersion, unusableFile } from './refusals.ts';
import type { Contents } from './uploads/contents.ts';
import { wholeFile, withContents } from './uploads/contents.ts';
import type { Intake } from './uploads/pictures.ts';
import { takePictures } from './uploads/pictures.ts';
import type { Upload } from './uploads/upload.ts';
import { kindOf } from './uploads/upload.ts';
import { headOf, storedText } from './versions.ts';

// The ways in that bring a whole catalog: a file, a preset, an export and an earlier version.

export interface Files {
  /** A catalog, a sheet, or a ZIP that holds a catalog. */
  readonly file?: Upload | undefined;
  /** The name of a ready-made catalog, as typed, in place of `file`. */
  readonly preset?: string | undefined;
  readonly items?: Upload | undefined;
}

const SHEET_NAME = /\.(csv|tsv|xlsx?|ods)$/i;

/** A sheet alone applies to the catalog in force. With neither file, the default catalog is proposed. */
export async function previewFiles(game: Game, guildId: string, files: Files, intake: Intake = {}): Promise<Preview> {
  const { file, preset } = files;
  const items = files.items && (await wholeFile(files.items));
  const previewOf = async (proposal: Proposal): Promise<Preview> =>
    previewOn(game, await baseOf(game, guildId), proposal);
  if (preset !== undefined) {
    if (file) throw twoCatalogs();
    const { id, bytes } = findNamed(preset, presets(), 'preset');
    return previewOf({ origin: { kind: 'preset', id, sheet: items?.name }, catalog: bytes, sheet: items?.bytes });
  }
  if (file && kindOf(file.name) === 'zip') {
    return withContents(file, (contents) =>
      previewExport(game, guildId, file.name, { ...contents, list: items ?? contents.list }, intake),
    );
  }
  const given = file && (await wholeFile(file));
  const [catalog, sheet] = given && !items && SHEET_NAME.test(given.name) ? [undefined, given] : [given, items];
  const names = [catalog, sheet].flatMap((each) => each?.name ?? []);
  if (!catalog) await headOf(game, guildId);
  return previewOf({
    origin: names.length > 0 ? { kind: 'files', names } : { kind: 'default' },
    catalog: catalog?.bytes ?? (sheet ? undefined : JSON.stringify(game.firstCatalog)),
    sheet: sheet?.bytes,
  });
}

/** A catalog with the pictures that it names by their hashes, as `exportZip` writes them. */
export async function previewExport(
  game: Game,
  guildId: string,
  name: string,
  { catalog, list, pictures: files, notes }: Contents,
  intake: Intake,
): Promise<Preview> {
  if (!catalog) throw unusableFile({ reason: say.zipWithoutCatalog({ name }) });
  const proposal: Proposal = { origin: { kind: 'files', names: [name] }, catalog: catalog.bytes, sheet: list?.bytes };
  // A catalog with errors is refused before any picture is read or stored.
  if (files.length > 0) await previewOn(game, await baseOf(game, guildId), proposal);
  const pictures = await takePictures(game, guildId, files, intake);
  const taken = pictures.length > 0 && !intake.isDryRun ? [say.picturesStored({ count: pictures.length })] : [];
  return previewOn(game, await baseOf(game, guildId), { ...proposal, pictures, notes: longList([...taken, ...notes]) });
}

export async function previewRollback(game: Game, guildId: string, version: number): Promise<Preview> {
  const head = await headOf(game, guildId);
  if (!(version >= 1 && version <= head.version)) throw unknownVersion({ version, latest: head.version });
  const { document } = await storedText(game.db, guildId, version);
  return previewOn(game, await baseOf(game, guildId), { origin: { kind: 'rollback', to: version }, catalog: document });
}
