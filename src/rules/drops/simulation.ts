import type { Stream } from '../../kernel/random/stream.ts';
import { add } from '../../kernel/tally.ts';
import { Drawing } from './draw.ts';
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
  readonly #drawing: Drawing;
  readonly #stream: Stream;
  readonly #waits: readonly Wait[];
  readonly #ranks: ReadonlyMap<string | undefined, number>;
  #draws = 0;

  /** `rarities` are commonest first. */
  constructor(table: DropTable, rarities: readonly string[], stream: Stream) {
    this.#drawing = new Drawing(table, new Map());
    this.#stream = stream;
    this.#waits = rarities.map((rarity) => ({ rarity, lastHit: 0, longest: 0 }));
    this.#ranks = new Map(rarities.map((rarity, rank) => [rarity, rank]));
  }

  run(draws: number): void {
    for (let left = draws; left > 0; left--) {
      const drop = this.#drawing.draw(this.#stream);
      this.#draws++;
      for (let rank = this.#ranks.get(drop?.rarity) ?? -1; rank >= 0; rank--) {
        const wait = this.#waits[rank] as Wait;
        wait.longest = Math.max(wait.longest, this.#draws - wait.lastHit);
        wait.lastHit = this.#draws;
      }
    }
  }

  get observed(): Observed {
    const rarities = new Map([...this.#waits.map(({ rarity }) => [rarity, 0] as const), ...this.#drawing.seen]);
    const prizes = new Map<string, number>();
    let nothing = 0;
    for (const [drop, times] of this.#drawing.hits) {
      if (drop) add(prizes, drop.id, times);
      else nothing += times;
    }
    const longestWaits = new Map(this.#waits.map(({ rarity, longest }) => [rarity, longest]));
    return { draws: this.#draws, nothing, rarities, prizes, longestWaits };
  }
}
