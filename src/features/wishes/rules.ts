import type { Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type WishChange = { readonly thing: string; readonly isWished: boolean };

export const wishOperation = defineOperation<WishChange>('wish', 'none');
export const mentionsOperation = defineOperation<{ readonly isOn: boolean }>('wish-mentions', 'none');

/** Ids, oldest first. They are in the account so that an opening can mark them with no query. */
const storedWishes = defineStored<readonly string[]>('wishes', []);
export const storedMentions = defineStored<boolean>('wishMentions', true);

export const unwishable = defineRefusal<{ thing: Thing }>('unwishable');
export const alreadyWished = defineRefusal<{ thing: Thing }>('already-wished');
export const notWished = defineRefusal<{ thing: Thing }>('not-wished');
export const tooManyWishes = defineRefusal('too-many-wishes');

export function wishesOf({ state }: Player): readonly string[] {
  return storedWishes.read(state);
}

export function wantsMentions({ state }: Player): boolean {
  return storedMentions.read(state);
}

export function isWishable({ kind }: Thing): boolean {
  return kind === 'item' || kind === 'pet' || kind === 'box';
}

export function decideWish(player: Player, thing: Thing): Decision<WishChange> {
  const wished = wishesOf(player);
  if (!isWishable(thing)) throw unwishable({ thing });
  if (wished.includes(thing.id)) throw alreadyWished({ thing });
  if (wished.length >= LIMITS.wishes) throw tooManyWishes();
  return { state: storedWishes.write([...wished, thing.id]), outcome: { thing: thing.id, isWished: true } };
}

export function decideUnwish(player: Player, thing: Thing): Decision<WishChange> {
  const wished = wishesOf(player);
  if (!wished.includes(thing.id)) throw notWished({ thing });
  const others = wished.filter((id) => id !== thing.id);
  return { state: storedWishes.write(others), outcome: { thing: thing.id, isWished: false } };
}
