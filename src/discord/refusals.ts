import { defineRefusal } from '../kernel/refusal.ts';

export const notYours = defineRefusal<{ route: string }>('not-yours');
export const tooFast = defineRefusal<{ actions: number; seconds: number }>('too-fast');
