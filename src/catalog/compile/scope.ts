import { type AmountFault, parseAmount } from '../../kernel/amount.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { lazy } from '../../kernel/lazy.ts';
import type { Text } from '../../messages/text.ts';
import type { AmountsEntry, CatalogDocument, RarityEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Rarity, Thing } from '../model.ts';
import { type Path, quoted, type Report, suggesterAmong, suggestionFor, withSuggestion } from '../problem.ts';

export const HELD_SECTIONS = {
  currencies: 'currency',
  items: 'item',
  upgrades: 'upgrade',
  pets: 'pet',
  boxes: 'box',
} as const;

export interface Declared {
  readonly kind: Thing['kind'];
  readonly decimals: number;
  readonly rarity: string | undefined;
}

/** What a document declares, for resolving the references in it. A bad one is reported, and compiling goes on. */
export class Scope {
  readonly report: Report;
  readonly rarities: readonly Rarity[];
  readonly #declared = new Map<string, Declared>();
  readonly #suggester = lazy(() => suggesterAmong([...this.#declared.keys()]));

  constructor(
    document: CatalogDocument,
    compileRarity: (entry: RarityEntry, rank: number, scope: Scope) => Rarity,
    report: Report,
  ) {
    this.report = report;
    for (const section of Object.keys(HELD_SECTIONS) as (keyof typeof HELD_SECTIONS)[]) {
      for (const entry of document[section] ?? []) {
        this.#declared.set(entry.id, {
          kind: HELD_SECTIONS[section],
          decimals: 'decimals' in entry ? Number(entry.decimals ?? 0) : 0,
          rarity: 'rarity' in entry ? entry.rarity : undefined,
        });
      }
    }
    this.rarities = document.rarities.map((entry, rank) => compileRarity(entry, rank, this));
  }

  thing(id: string, path: Path, wanted?: 'item' | 'currency' | 'box'): Declared | undefined {
    const declared = this.#declared.get(id);
    if (declared && (!wanted || declared.kind === wanted)) return declared;
    const fault = declared
      ? say.wrongKind({ id: quoted(id), kind: declared.kind, wanted: wanted ?? 'any' })
      : withSuggestion(say.unknownId({ kind: wanted ?? 'any', typed: quoted(id) }), this.#suggester()(id));
    this.report(path, fault);
    return undefined;
  }

  rarity(id: string, path: Path): Rarity {
    const rarity = this.rarities.find((each) => each.id === id);
    if (rarity) return rarity;
    const known = this.rarities.map((each) => each.id);
    const meant = suggestionFor(id, known);
    this.report(path, withSuggestion(say.unknownRarity({ typed: quoted(id) }), meant));
    // The likeliest stands in, so that no box is then blamed for having no items.
    return this.rarities[meant === undefined ? 0 : known.indexOf(meant)] as Rarity;
  }

  amount(id: string, text: string, path: Path): number {
    const declared = this.thing(id, path);
    if (!declared) return 0;
    const units = parseAmount(text, declared.decimals);
    if (typeof units === 'number') return units;
    const faults: Record<AmountFault, Text> = {
      'not-a-number': say.amountNotANumber({ amount: text }),
      'too-precise': say.amountTooPrecise({ amount: text, decimals: declared.decimals, id: quoted(id) }),
      'too-large': say.amountTooLarge({ amount: text }),
    };
    this.report(path, faults[units]);
    return 0;
  }

  bundle(entry: AmountsEntry | undefined, path: Path): Bundle {
    if (!entry) return Bundle.EMPTY;
    return new Bundle(Object.entries(entry).map(([id, text]) => [id, this.amount(id, text, [...path, id])]));
  }
}
