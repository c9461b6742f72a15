import type { Box } from '../../catalog/model.ts';
import { defineRefusal } from '../../core/refusal.ts';

export const tooFewBoxes = defineRefusal<{ box: Box; held: number; version: number }>('too-few-boxes');
export const nothingToOpen = defineRefusal('nothing-to-open');
