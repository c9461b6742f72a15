import type { Stream } from '../../kernel/random/stream.ts';
import { add } from '../../kernel/tally.ts';
import type { Drawn } from './draw.ts';
import { Opener } from './opener.ts';
import type { Recipe } from './recipe.ts';

export interface Observed {
  readonly draws: number;
  readonly nothing: number;
  /** Boxes that were special. */
  readonly specials: number;
  /** Draws that gave each rarity, and each id. */
  readonly rarities: ReadonlyMap<string, number>;
  readonly prizes: ReadonlyMap<string, number>;
  /** Boxes that gave at least one of each rarity. */
  readonly boxesWith: ReadonlyMap<string, number>;
  /** The most draws that it took to get that rarity or a rarer one, the hit included. 0 when none came. */
  readonly longestWaits: ReadonlyMap<string, number>;
}

interface Watch {
  readonly rarity: string;
  lastHit: number;
  longestWait: number;
  lastBox: number;
  boxes: number;
}

/** One new player who opens one box over and over. */
export class Simulation {
  readonly #opener: Opener;
  readonly #stream: Stream;
  readonly #watches: readonly Watch[];
  readonly #ranks: ReadonlyMap<string | undefined, number>;
  #draws = 0;
  #boxes = 0;
  #specials = 0;

  /** `rarities` are commonest first. */
  constructor(recipe: Recipe, rarities: readonly string[], stream: Stream) {
    this.#opener = new Opener(recipe, new Map(), () => false);
    this.#stream = stream;
    this.#watches = rarities.map((rarity) => ({ rarity, lastHit: 0, longestWait: 0, lastBox: 0, boxes: 0 }));
    this.#ranks = new Map(rarities.map((rarity, rank) => [rarity, rank]));
  }

  run(boxes: number): void {
    const note = this.#note.bind(this);
    for (let left = boxes; left > 0; left--) {
      this.#boxes++;
      if (this.#opener.open(this.#stream, note)) this.#specials++;
    }
  }

  get observed(): Observed {
    const byRarity = (figure: (watch: Watch) => number): Map<string, number> =>
      new Map(this.#watches.map((watch) => [watch.rarity, figure(watch)]));
    const prizes = new Map<string, number>();
    let nothing = 0;
    for (const [drop, times] of this.#opener.hits) {
      if (drop) add(prizes, drop.id, times);
      else nothing += times;
    }
    return {
      draws: this.#draws,
      nothing,
      specials: this.#specials,
      rarities: new Map([...byRarity(() => 0), ...this.#opener.seen]),
      prizes,
      boxesWith: byRarity(({ boxes }) => boxes),
      longestWaits: byRarity(({ longestWait }) => longestWait),
    };
  }

  #note(drop: Drawn | undefined): void {
    this.#draws++;
    const rank = this.#ranks.get(drop?.rarity);
    if (rank === undefined) return;
    const own = this.#watches[rank] as Watch;
    if (own.lastBox < this.#boxes) own.boxes++;
    own.lastBox = this.#boxes;
    for (let reached = rank; reached >= 0; reached--) {
      const watch = this.#watches[reached] as Watch;
      watch.longestWait = Math.max(watch.longestWait, this.#draws - watch.lastHit);
      watch.lastHit = this.#draws;
    }
  }
}
