import { defineRefusal } from '../../kernel/refusal.ts';
import type { Text } from '../../messages/text.ts';

export interface EditErrors {
  /** Plain text, and only the first few of `count`. */
  readonly errors: readonly Text[];
  readonly count: number;
  /** What to do about them, where they do not say. */
  readonly advice?: Text | undefined;
}

/** An edit that would leave the catalog with errors. */
export const invalidEdit = defineRefusal<EditErrors>('invalid-edit');
