import type { Bundle } from '../core/bundle.ts';
import { defineRefusal } from '../core/refusal.ts';

export const cannotAfford = defineRefusal<{ missing: Bundle }>('cannot-afford');
export const holdingFull = defineRefusal<{ id: string }>('holding-full');
