import type { Thing } from '../../catalog/model.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { findThing, meaningsOf, type Pointer } from '../../engine/game/lookup.ts';
import type { Actor, Player, Server } from '../../engine/game/player.ts';
import {
  decideUnwish,
  decideWish,
  mentionsOperation,
  storedMentions,
  type WishChange,
  wantsMentions,
  wishesOf,
  wishOperation,
} from './rules.ts';
import {
  countMostWished,
  countWishers,
  deleteWish,
  findWishers,
  insertWish,
  type Sighting,
  type WishCount,
} from './store.ts';
import { wishes } from './tables.ts';

export {
  alreadyWished,
  isWishable,
  notWished,
  tooManyWishes,
  unwishable,
  type WishChange,
  wantsMentions,
  wishesOf,
  wishOperation,
} from './rules.ts';
export type { Sighting, WishCount } from './store.ts';

export function addWish(game: Game, actor: Actor, pointer: Pointer): Promise<Done<WishChange>> {
  return game.act(actor, {
    kind: wishOperation,
    decide(player) {
      const thing = findThing(player.catalog, pointer, 'item');
      return { ...decideWish(player, thing), writes: [(tx) => insertWish(tx, player, thing.id)] };
    },
  });
}

export function removeWish(game: Game, actor: Actor, pointer: Pointer): Promise<Done<WishChange>> {
  return game.act(actor, {
    kind: wishOperation,
    decide(player) {
      const thing = findWished(player, pointer);
      return { ...decideUnwish(player, thing), writes: [(tx) => deleteWish(tx, player, thing.id)] };
    },
  });
}

export function wishedThings(player: Player): Thing[] {
  return wishesOf(player).map((id) => player.catalog.get(id));
}

/** A name that several things share is clear enough when only one of them is on the list. */
function findWished(player: Player, pointer: Pointer): Thing {
  const [meant, another] = 'typed' in pointer ? meaningsOf(pointer.typed, wishedThings(player)) : [];
  return meant && !another ? meant : findThing(player.catalog, pointer, 'item');
}

export async function setMentions(game: Game, actor: Actor, isOn: boolean): Promise<Player> {
  const { player } = await game.act(actor, {
    kind: mentionsOperation,
    decide: () => ({ state: storedMentions.write(isOn), outcome: { isOn } }),
  });
  return player;
}

export function wisherCount({ db }: Game, { guildId }: Server, { id }: Thing): Promise<number> {
  return countWishers(db, guildId, id);
}

export function mostWished({ db }: Game, guildId: string, most: number): Promise<WishCount[]> {
  return countMostWished(db, guildId, most);
}

/** The ids of up to `most` players who want to hear that one of these things has appeared. */
export function wishersToTell({ db }: Game, server: Server, sighting: Sighting, most: number): Promise<string[]> {
  return findWishers(db, server, sighting, most);
}

export const hooks: Hooks = {
  personalTables: [{ table: wishes, users: [wishes.userId] }],
  exportData: (player) => ({ wishes: [...wishesOf(player)], wishMentions: wantsMentions(player) }),
};
