import { add } from '../core/tally.ts';
import type { Stream } from '../random/stream.ts';
import { type Drawer, type Drawn, drawerOf } from './draw.ts';
import type { Counters } from './pity.ts';
import type { DropTable } from './table.ts';

export interface Observed {
  readonly draws: number;
  readonly nothing: number;
  /** Draws that gave each rarity, and each id. */
  readonly rarities: ReadonlyMap<string, number>;
  readonly prizes: ReadonlyMap<string, number>;
  /** The most draws that it took to get that rarity or a rarer one, the hit included. 0 when none came. */
  readonly longestWaits: ReadonlyMap<string, number>;
}

interface Wait {
  readonly rarity: string;
  lastHit: number;
  longest: number;
}

/** One new player who opens one box over and over. */
export class Simulation {
  readonly #draw: Drawer;
  readonly #stream: Stream;
  readonly #counters: Counters = new Map();
  readonly #hits = new Map<Drawn | undefined, number>();
  readonly #waits: readonly Wait[];
  readonly #ranks: ReadonlyMap<string | undefined, number>;
  #draws = 0;

  /** `rarities` are commonest first. */
  constructor(table: DropTable, rarities: readonly string[], stream: Stream) {
    this.#draw = drawerOf(table);
    this.#stream = stream;
    this.#waits = rarities.map((rarity) => ({ rarity, lastHit: 0, longest: 0 }));
    this.#ranks = new Map(rarities.map((rarity, rank) => [rarity, rank]));
  }

  run(draws: number): void {
    for (let left = draws; left > 0; left--) {
      const drop = this.#draw(this.#stream, this.#counters);
      this.#draws++;
      add(this.#hits, drop, 1);
      for (let rank = this.#ranks.get(drop?.rarity) ?? -1; rank >= 0; rank--) {
        const wait = this.#waits[rank] as Wait;
        wait.longest = Math.max(wait.longest, this.#draws - wait.lastHit);
        wait.lastHit = this.#draws;
      }
    }
  }

  get observed(): Observed {
    const rarities = new Map(this.#waits.map(({ rarity }) => [rarity, 0]));
    const prizes = new Map<string, number>();
    for (const [drop, times] of this.#hits) {
      if (drop) add(prizes, drop.id, times);
      if (drop?.rarity !== undefined) add(rarities, drop.rarity, times);
    }
    const longestWaits = new Map(this.#waits.map(({ rarity, longest }) => [rarity, longest]));
    return { draws: this.#draws, nothing: this.#hits.get(undefined) ?? 0, rarities, prizes, longestWaits };
  }
}
