import { defineRefusal } from '../core/refusal.ts';
import type { Offer } from './offer.ts';

export interface Shortage {
  readonly offer: Offer;
  readonly left: number;
  readonly restock: Date | undefined;
}

export const outOfSeason = defineRefusal<{ offer: Offer; now: Date }>('out-of-season');
export const roleRequired = defineRefusal<{ offer: Offer; roleId: string }>('role-required');
export const overLimit = defineRefusal<Shortage>('over-limit');
export const outOfStock = defineRefusal<Shortage>('out-of-stock');
