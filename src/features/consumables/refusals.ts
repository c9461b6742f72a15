import type { Item, Thing } from '../../catalog/model.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

/** Why the bot cannot give a role. `forbidden` is Discord's refusal where the bot can see no cause. */
export type Obstacle = 'no-role' | 'managed' | 'no-permission' | 'above-bot' | 'forbidden';

export const notUsable = defineRefusal<{ thing: Thing }>('not-usable');
export const tooFewToUse = defineRefusal<{ item: Item; held: number }>('too-few-to-use');
export const roleBlocked = defineRefusal<{ item: Thing; roleId: string; obstacle: Obstacle }>('role-blocked');
export const roleAlreadyHeld = defineRefusal<{ item: Item; roleId: string }>('role-already-held');
/** More than one of an item that only gives a role for good. */
export const oneIsEnough = defineRefusal<{ item: Item }>('one-is-enough');
export const rolesUnreachable = defineRefusal('roles-unreachable');
/** The pressed button was drawn before some of the item was spent. */
export const usedSince = defineRefusal<{ item: Thing }>('used-since');
