import type { Box } from '../../catalog/model.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export const tooFewBoxes = defineRefusal<{ box: Box; held: number; version: number }>('too-few-boxes');
export const nothingToOpen = defineRefusal('nothing-to-open');
/** The fee is not the one that the player was shown, or they were shown none. */
export const feeNotAgreed = defineRefusal<{ box: Box; count: number }>('fee-not-agreed');
