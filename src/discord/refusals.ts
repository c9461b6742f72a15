import { defineRefusal } from '../core/refusal.ts';

export const notYours = defineRefusal<{ route: string }>('not-yours');
export const tooFast = defineRefusal<{ actions: number; seconds: number }>('too-fast');
