import type { BundleJson } from '../../kernel/bundle.ts';
import type { JsonObject } from '../../kernel/json.ts';

/** What an admin did. Stored for good: add kinds and keys, never change them. */
export type Deed =
  | { readonly kind: 'reseed'; readonly version: number; readonly name: string }
  /** `version` is the new one, a copy of `to`. */
  | { readonly kind: 'rollback'; readonly version: number; readonly to: number }
  | { readonly kind: 'grant' | 'take'; readonly user: string; readonly operation: number; readonly amounts: BundleJson }
  | { readonly kind: 'undo'; readonly user: string; readonly operation: number; readonly undone: number }
  | { readonly kind: 'settings'; readonly changes: JsonObject };
