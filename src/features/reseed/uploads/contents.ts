import { readFile, stat } from 'node:fs/promises';
import { bytesOf } from '../../../catalog/read.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { clip } from '../../../messages/characters.ts';
import { allOf, type Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import { unusableFile } from '../refusals.ts';
import { type FileKind, kindOf, limitOn, type NamedFile, type Upload } from './upload.ts';
import { shortPath, withZip, type ZippedFile } from './zip.ts';

export interface PictureFile {
  readonly path: string;
  read(): Promise<Uint8Array>;
}

/** What an upload holds. Its pictures have not been read. */
export interface Contents {
  readonly catalog?: NamedFile;
  readonly list?: NamedFile;
  readonly pictures: readonly PictureFile[];
  readonly notes: readonly Text[];
}

const NAMES_CHARACTERS = 200;

/** Lends what is in a ZIP, or takes any other file as the one thing that it is. */
export async function withContents<T>(upload: Upload, use: (contents: Contents) => Promise<T>): Promise<T> {
  const { name, path } = upload;
  const kind = kindOf(name);
  if (kind === 'otherArchive') throw unusableFile({ reason: say.notZip({ name }) });
  if (kind === 'zip') {
    await requireWithinLimit(upload);
    return withZip(upload, async (files) => use(await contentsOf(name, files)));
  }
  if (kind === 'picture' || kind === 'otherPicture') {
    await requireWithinLimit(upload);
    return use({ pictures: [{ path: name.normalize('NFC'), read: () => readFile(path) }], notes: [] });
  }
  return use({
    [kind === 'catalog' ? 'catalog' : 'list']: await wholeFile(upload, LIMITS.listBytes),
    pictures: [],
    notes: [],
  });
}

export async function wholeFile({ name, path }: Upload, mostForList?: number): Promise<NamedFile> {
  const { most, refusal } = limitOn(name, mostForList);
  // On the command line it may be a pipe, which has no size to ask for.
  const bytes = await bytesOf(path, most);
  if (bytes.length > most) throw refusal();
  return { name, bytes };
}

async function requireWithinLimit({ name, path }: Upload): Promise<void> {
  const { most, refusal } = limitOn(name);
  if ((await stat(path)).size > most) throw refusal();
}

async function contentsOf(name: string, files: readonly ZippedFile[]): Promise<Contents> {
  const ofKind = (...kinds: FileKind[]): ZippedFile[] => files.filter(({ path }) => kinds.includes(kindOf(path)));
  const [pictures, lists, catalogs] = [ofKind('picture'), ofKind('list', 'workbook'), ofKind('catalog')];
  const [used, skipped] = [[...catalogs, ...lists, ...pictures], ofKind('otherPicture', 'unknown')];
  if (used.length === 0) throw unusableFile({ reason: say.zipEmpty({ name }) });
  const several = [lists, catalogs].find((each) => each.length > 1);
  if (several) throw unusableFile({ reason: say.zipSeveralLists({ name, lists: namesOf(several) }) });
  for (const { path, size } of used) {
    const { most, refusal } = limitOn(clip(path, NAMES_CHARACTERS), LIMITS.listBytes);
    if (size > most) throw refusal();
  }
  // Reading them all takes a moment. Finding the damage as each is encoded could take a minute.
  for (const picture of pictures) await picture.verify();

  const guessed = used.filter(({ isNameGuessed }) => isNameGuessed);
  const named = async (file: ZippedFile | undefined): Promise<NamedFile | undefined> =>
    file && { name: clip(file.path, NAMES_CHARACTERS), bytes: await file.read() };
  return {
    catalog: await named(catalogs[0]),
    list: await named(lists[0]),
    pictures,
    notes: [
      ...(skipped.length > 0 ? [say.filesSkipped({ count: skipped.length, names: namesOf(skipped) })] : []),
      ...(guessed.length > 0 ? [say.namesGuessed({ count: guessed.length, names: namesOf(guessed) })] : []),
    ],
  };
}

function namesOf(files: readonly ZippedFile[]): Text {
  return allOf(
    files.map(({ path }) => shortPath(path)),
    NAMES_CHARACTERS,
  );
}
