import type { BundleEntry } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { type Definitions, type Pet, type Thing, thingsOf, type Upgrade } from '../model.ts';
import { Draws } from './draws.ts';
import type { Amounts, Good, Step } from './model.ts';

/** A catalog's things as goods, each with the ways in which a player can turn it into others. */
export class Goods {
  readonly #held = new Map<string, Good & { readonly thing: Thing }>();
  readonly #won = new Map<string, Good>();

  constructor(definitions: Definitions) {
    for (const thing of thingsOf(definitions)) {
      this.#held.set(thing.id, { id: thing.id, isMoney: thing.kind === 'currency', exits: [], thing });
    }
    for (const [index, { id, name, sell, use }] of definitions.items.entries()) {
      const { exits } = this.held(id);
      const path = ['items', index];
      if (sell && !sell.isEmpty) exits.push({ verb: 'sell', name, path, gives: this.given(sell) });
      if (use && !use.give.isEmpty) exits.push({ verb: 'use', name, path, gives: this.given(use.give) });
    }
    const draws = new Draws(definitions, (amounts) => this.given(amounts));
    for (const [index, box] of definitions.boxes.entries()) {
      const opening: Step = {
        verb: 'open',
        name: box.name,
        path: ['boxes', index],
        gives: draws.of(box),
        byChance: true,
      };
      this.held(box.id).exits.push(opening);
    }
  }

  get all(): Iterable<Good> {
    return this.#held.values();
  }

  held(id: string): Good & { readonly thing: Thing } {
    const good = this.#held.get(id);
    if (!good) throw new Error(`The catalog does not define '${id}'`);
    return good;
  }

  paid(cost: Iterable<BundleEntry>): Amounts {
    return [...cost].map(([id, amount]) => [this.held(id), amount]);
  }

  given(gain: Iterable<BundleEntry>, fallbacksSoFar = 0): Amounts {
    return [...gain].map(([id, amount]) => {
      const good = this.held(id);
      const { thing } = good;
      const mayFallBack = 'fallback' in thing && fallbacksSoFar < LIMITS.fallbacksInARow;
      return [mayFallBack ? this.#wonGood(thing, fallbacksSoFar) : good, amount];
    });
  }

  /** In the long run a player has every pet and top level, so winning one pays its fallback. Buying one never does. */
  #wonGood({ id, name, fallback }: Pet | Upgrade, fallbacksSoFar: number): Good {
    const key = `${id}:${fallbacksSoFar}`;
    const known = this.#won.get(key);
    if (known) return known;
    const instead = this.given(
      fallback.filter((each) => each !== id),
      fallbacksSoFar + 1,
    );
    const good: Good = {
      exits: [
        { verb: 'fall-back', name, path: [], gives: instead },
        { verb: 'receive', name, path: [], gives: [[this.held(id), 1]] },
      ],
    };
    this.#won.set(key, good);
    return good;
  }
}
