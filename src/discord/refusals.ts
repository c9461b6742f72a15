import { defineRefusal } from '../core/refusal.ts';

export const notYours = defineRefusal('not-yours');
export const tooFast = defineRefusal<{ actions: number; seconds: number }>('too-fast');
