import { LIMITS } from '../../../kernel/limits.ts';
import type { Refusal } from '../../../kernel/refusal.ts';
import { badPicture } from '../../art/api.ts';
import { say } from '../messages.ts';
import { invalidFile, unusableFile } from '../refusals.ts';

/** An owner's file, on disk. Its name is as they gave it, and is never part of a path. */
export interface Upload {
  readonly name: string;
  readonly path: string;
}

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const ENDINGS = {
  picture: /\.(png|jpe?g|jfif|webp|gif)$/i,
  otherPicture: /\.(avif|bmp|hei[cf]|psd|svg|tiff?)$/i,
  list: /\.(csv|tsv|json)$/i,
  workbook: /\.xlsx$/i,
  catalog: /\.ya?ml$/i,
  zip: /\.zip$/i,
  otherArchive: /\.(7z|rar|tar|t?gz)$/i,
};

export type FileKind = keyof typeof ENDINGS | 'unknown';

export function kindOf(name: string): FileKind {
  return (Object.keys(ENDINGS) as (keyof typeof ENDINGS)[]).find((kind) => ENDINGS[kind].test(name)) ?? 'unknown';
}

export const mebibytes = (bytes: number): number => bytes / 2 ** 20;

/** The limit on a file of this name, and the refusal that names it. A list to import may be larger than a strict sheet. */
export function limitOn(
  name: string,
  mostForList: number = LIMITS.catalogBytes,
): { readonly most: number; refusal(): Refusal } {
  const kind = kindOf(name);
  if (kind === 'picture') return { most: LIMITS.pictureBytes, refusal: () => badPicture({ name, fault: 'bytes' }) };
  if (kind !== 'zip' && kind !== 'workbook') {
    const most = kind === 'catalog' ? LIMITS.catalogBytes : mostForList;
    return { most, refusal: () => invalidFile(say.fileTooLarge({ name, most: mebibytes(most) })) };
  }
  const reason = say.zipTooLarge({ name, most: mebibytes(LIMITS.zipBytes) });
  return { most: LIMITS.zipBytes, refusal: () => unusableFile({ reason }) };
}
