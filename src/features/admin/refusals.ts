import { defineRefusal } from '../../kernel/refusal.ts';

export const notAdmin = defineRefusal('not-admin');
export const notAPerson = defineRefusal('not-a-person');
export const neverPlayed = defineRefusal<{ userId: string }>('never-played');
