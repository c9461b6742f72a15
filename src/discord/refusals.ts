import { defineRefusal } from '../core/refusal.ts';

export const notYours = defineRefusal('not-yours');
