import { defineRefusal, type Refusal } from '../../kernel/refusal.ts';
import type { Text } from '../../messages/text.ts';
import type { LongList } from './long-list.ts';
import { longList } from './long-list.ts';

export const invalidCatalog = defineRefusal<{ errors: LongList; isRollback: boolean }>('invalid-catalog');
export const twoCatalogs = defineRefusal('two-catalogs');
export const downloadFailed = defineRefusal<{ name: string }>('download-failed');
export const previewExpired = defineRefusal('preview-expired');
export const previewOvertaken = defineRefusal('preview-overtaken');
export const unknownVersion = defineRefusal<{ version: number; latest: number }>('unknown-version');

/** An upload that cannot be opened, or is past a limit. */
export const unusableFile = defineRefusal<{ reason: Text }>('unusable-file');

export function invalidFile(error: Text): Refusal {
  return invalidCatalog({ errors: longList([error]), isRollback: false });
}
