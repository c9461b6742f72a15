import { defineRefusal } from '../../kernel/refusal.ts';
import type { Text } from '../../messages/text.ts';

/** An edit that would leave the catalog with errors. They are plain text, and only the first few of `count`. */
export const invalidEdit = defineRefusal<{ readonly errors: readonly Text[]; readonly count: number }>('invalid-edit');
