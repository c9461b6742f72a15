import type { Bundle } from '../kernel/bundle.ts';
import type { Decimal } from '../kernel/decimal.ts';
import type { Searchable } from '../kernel/names.ts';
import type { DealTable } from '../rules/deals/table.ts';
import type { DropTable, PityRule } from '../rules/drops/table.ts';
import type { ItemEntry, QuestEntry } from './format.ts';
import type { TagFilter } from './written-slots.ts';

// The compiled catalog: defaults filled in, amounts in smallest units. Each definition stands alone, so a
// retired one still works beside a catalog that no longer mentions it.

export interface Described extends Searchable {
  readonly name: string;
  readonly description: string | undefined;
  readonly emoji: string | undefined;
  readonly image: string | undefined;
  /** The hash of a stored picture, which the server may lack. */
  readonly art: string | undefined;
}

export interface Rarity extends Described {
  /** 0 is the commonest. */
  readonly rank: number;
  readonly color: number;
  /** Defaults for its items. Ask an item for what holds. */
  readonly sell: Bundle | undefined;
  readonly craft: Bundle | undefined;
}

/** One of the alternative ways to pay. */
export interface Price {
  /** Names the alternative by what it is paid in, so that it outlasts a change of amounts or order. */
  readonly key: string;
  readonly cost: Bundle;
}

export interface SaleTerms {
  readonly from: Date | undefined;
  readonly until: Date | undefined;
  readonly stock: number | undefined;
  readonly limit: number | undefined;
  readonly restock: 'daily' | 'weekly' | undefined;
  readonly requiresRole: string | undefined;
}

export interface Sold {
  /** Empty when the thing is not sold. */
  readonly prices: readonly Price[];
  readonly terms: SaleTerms;
}

export interface Perks {
  readonly slots: number;
  readonly dailyBonus: Decimal;
  readonly discount: Decimal;
}

interface Held extends Described {
  readonly rarity: Rarity | undefined;
  readonly tradable: boolean;
  readonly retired: boolean;
}

export interface Currency extends Held {
  readonly kind: 'currency';
  /** Its name for exactly one. */
  readonly singular: string | undefined;
  readonly symbol: string | undefined;
  readonly decimals: number;
}

export interface ItemUse {
  readonly give: Bundle;
  readonly role: string | undefined;
  readonly perks: Perks | undefined;
  readonly hours: number | undefined;
}

export interface Item extends Held, Sold {
  readonly kind: 'item';
  readonly figure: ItemEntry['figure'];
  /** As written. Where other items have it too, `name` adds the subtitle, so that every list tells them apart. */
  readonly ownName: string;
  readonly subtitle: string | undefined;
  readonly rarity: Rarity;
  readonly tags: readonly string[];
  readonly weight: Decimal;
  /** What selling one pays; `undefined` when it cannot be sold. */
  readonly sell: Bundle | undefined;
  /** What crafting one costs; `undefined` when it cannot be crafted. A retired item never can. */
  readonly craft: Bundle | undefined;
  readonly stats: ReadonlyMap<string, number>;
  readonly use: ItemUse | undefined;
}

/** The items with one tag, which is its id. */
export interface ItemSet extends Described {
  readonly itemIds: readonly string[];
  /** Empty when the set only has a name. */
  readonly reward: Bundle;
  readonly consume: boolean;
}

/** The quantity held of an upgrade is its level. */
export interface Upgrade extends Held {
  readonly kind: 'upgrade';
  readonly levels: readonly { readonly prices: readonly Price[]; readonly perks: Perks }[];
  readonly terms: SaleTerms;
  readonly fallback: Bundle;
}

export interface Pet extends Held, Sold {
  readonly kind: 'pet';
  readonly perks: Perks;
  readonly fallback: Bundle;
}

/** All that a box with `odds` asks of an item. */
export type Droppable = Pick<Item, 'id' | 'rarity' | 'tags' | 'weight'>;

/** What a slot gives. */
export interface Contents {
  /** It may list 50,000 items, and only the tables used lately are kept. So hold on to none. */
  readonly table: () => DropTable;
  /** Whether `table` has it at hand. */
  readonly hasTable: () => boolean;
  /** The table that a box with `odds` would have if the catalog held only these items. */
  readonly tableAmong: (items: readonly Droppable[]) => DropTable;
  /** For the chances of rarities. In a box with `odds`, it has only one item of each. */
  readonly outline: () => DropTable;
  /** For one draw, before pity. `undefined` for what the slot never gives. */
  readonly chanceOf: (id: string) => number | undefined;
  /** How many prizes `table` lists, at most, without building it. */
  readonly prizeCount: () => number;
}

/** Some of a box's draws, from one table. */
export interface Slot extends Contents {
  readonly draws: number;
  readonly drawnBy: 'odds' | 'prizes' | 'thresholds';
  /** Rarest first. */
  readonly pity: readonly PityRule[];
  /** Slots with a group in common share its counters. */
  readonly pityGroups: readonly string[];
  readonly filter: TagFilter;
  readonly featuredIds: readonly string[];
}

export interface Special {
  readonly name: string;
  readonly percent: Decimal;
  readonly slots: readonly Slot[];
}

export interface Box extends Held, Sold {
  readonly kind: 'box';
  /** In a box that is not special. */
  readonly draws: number;
  readonly payToOpen: boolean;
  /** A box with `contents` is a booster. Any other has one slot. */
  readonly drawnBy: Slot['drawnBy'] | 'contents';
  readonly slots: readonly [Slot, ...Slot[]];
  readonly special: Special | undefined;
  readonly newFirst: boolean;
  readonly bonus: Bundle;
  /** Before pity: for one draw or, in a booster, of at least one in a box. `undefined` for what it never draws. */
  readonly chanceOf: (id: string) => number | undefined;
}

/** Anything that a player can hold. */
export type Thing = Currency | Item | Upgrade | Pet | Box;

export interface Pack extends Described, Sold {
  readonly kind: 'pack';
  readonly give: Bundle;
}

/** A table of Deal or No Deal, and the terms on which a game at it starts. */
export interface Deal extends Described {
  readonly fee: Bundle;
  readonly perDay: number | undefined;
  readonly table: DealTable;
}

export type Period = QuestEntry['every'];
export type Deed = QuestEntry['do'];

export interface Quest {
  readonly id: string;
  /** Without one, it is known by what it asks for. */
  readonly name: string | undefined;
  readonly every: Period;
  readonly deed: Deed;
  /** What alone counts. */
  readonly of: { readonly kind: 'thing' | 'pack' | 'deal' | 'rarity'; readonly id: string } | undefined;
  readonly count: number;
  readonly reward: Bundle;
}

export interface StreakDay {
  readonly day: number;
  readonly give: Bundle;
}

export interface RoleIncome {
  readonly role: string;
  readonly give: Bundle;
}

export interface ChatIncome {
  readonly give: Bundle;
  readonly seconds: number;
  readonly perDay: number;
}

export interface SpawnRules {
  readonly box: string;
  readonly messages: number;
  readonly minutes: number;
  readonly seconds: number;
}

export interface MarketRules {
  readonly currency: string;
  /** In percent. */
  readonly fee: Decimal;
  /** How long an order stays open. */
  readonly lifeMs: number;
}

export interface Definitions {
  readonly name: string;
  readonly description: string | undefined;
  /** For the shop's front. */
  readonly art: string | undefined;
  readonly rarities: readonly Rarity[];
  readonly start: Bundle;
  readonly daily: Bundle;
  readonly slots: number | undefined;
  readonly currencies: readonly Currency[];
  readonly items: readonly Item[];
  readonly sets: readonly ItemSet[];
  readonly upgrades: readonly Upgrade[];
  readonly pets: readonly Pet[];
  readonly boxes: readonly Box[];
  readonly packs: readonly Pack[];
  readonly deals: readonly Deal[];
  readonly quests: readonly Quest[];
  readonly questsAtOnce: Readonly<Record<Period, number>>;
  /** Earliest first. */
  readonly streak: readonly StreakDay[];
  readonly roleIncome: readonly RoleIncome[];
  readonly chatIncome: ChatIncome | undefined;
  readonly spawns: SpawnRules | undefined;
  readonly market: MarketRules | undefined;
}

export function thingsOf({ currencies, boxes, items, upgrades, pets }: Definitions): Thing[] {
  return [...currencies, ...boxes, ...items, ...upgrades, ...pets];
}

export function decimalsOf(thing: Thing): number {
  return thing.kind === 'currency' ? thing.decimals : 0;
}
