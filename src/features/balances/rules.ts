import { defineOperation } from '../../engine/ledger/operation.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Text } from '../../messages/text.ts';
import type { BalanceImport } from './tables.ts';

/** In smallest units. */
export type BalanceChange = { readonly currency: string; readonly before: number; readonly after: number };

export const importOperation = defineOperation<BalanceChange>('balances', 'none');
export const importUndoOperation = defineOperation<BalanceChange>('balances-undo', 'none');

export const unreadableBalances = defineRefusal<{ errors: readonly Text[]; count: number }>('unreadable-balances');
export const importGone = defineRefusal('balances-gone');
export const importUnderWay = defineRefusal<{ id: string }>('balances-under-way');
export const currencyGone = defineRefusal('balances-currency-gone');

export const PREVIEW_HOURS = 24;
export const UNDO_DAYS = 30;

export function isUnderWay({ stage }: Pick<BalanceImport, 'stage'>): boolean {
  return stage === 'applying' || stage === 'undoing';
}

/** Once an import has begun no row may refuse it, so a balance goes as far as it can. */
export function withinLimits(wanted: number): number {
  return Math.max(0, Math.min(wanted, LIMITS.holding));
}
