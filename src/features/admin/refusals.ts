import { defineRefusal } from '../../core/refusal.ts';

export const notAdmin = defineRefusal('not-admin');
