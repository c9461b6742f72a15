import { defineRefusal } from '../../kernel/refusal.ts';
import type { LongList } from './long-list.ts';

export const invalidCatalog = defineRefusal<{ errors: LongList; isRollback: boolean }>('invalid-catalog');
export const twoCatalogs = defineRefusal('two-catalogs');
export const downloadFailed = defineRefusal<{ name: string }>('download-failed');
export const previewExpired = defineRefusal('preview-expired');
export const previewOvertaken = defineRefusal('preview-overtaken');
export const unknownVersion = defineRefusal<{ version: number; latest: number }>('unknown-version');
