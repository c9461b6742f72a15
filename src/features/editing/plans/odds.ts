import type { RarityEntry } from '../../../catalog/format.ts';
import { say as sayOfCatalog } from '../../../catalog/messages.ts';
import { quoted, suggestionFor, withSuggestion } from '../../../catalog/problem.ts';
import { finderOf } from '../../../catalog/sheet/cells.ts';
import { say as sayOfSheet } from '../../../catalog/sheet/messages.ts';
import { CellFault, forWeights, readNumber } from '../../../catalog/sheet/numbers.ts';
import type { DecimalMark } from '../../../kernel/decimal.ts';
import type { Text } from '../../../messages/text.ts';
import { joined } from '../../../messages/text.ts';
import { say } from '../messages.ts';

const NUMBER = String.raw`(\d+(?:[.,]\d+)*|\.\d+) ?%?`;
const NAME_FIRST = new RegExp(`^(.+?)[ :=]+${NUMBER}$`);
const NUMBER_FIRST = new RegExp(`^${NUMBER}[ :=]+(.+)$`);
/** A comma between two digits is a decimal mark. */
const BETWEEN_PARTS = /[;/|·]|,(?!\d)|(?<!\d),/;
const AFTER_NUMBER = /(?<=[ :=][\d.,]*\d ?%?) (?=\p{L})/u;

/** `common 80, rare 15, epic 5`, by rarity id. Names do for ids, and a colon or a percent sign changes nothing. */
export function readOdds(
  text: string,
  rarities: readonly RarityEntry[],
  mark: DecimalMark = '.',
): Record<string, string> | CellFault {
  const findRarity = finderOf(rarities);
  const known = (part: string): Pair | undefined => readingsOf(part).find(({ name }) => findRarity(name));
  const parts = text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .split(BETWEEN_PARTS)
    .map((part) => part.trim())
    .flatMap((part) => (known(part) ? part : part.split(AFTER_NUMBER)))
    .filter(Boolean);
  const ids = rarities.map(({ id }) => id);
  const odds = new Map<string, string>();
  for (const part of parts.length > 0 ? parts : [text]) {
    const pair = known(part) ?? readingsOf(part)[0];
    if (!pair) return new CellFault(say.notOdds({ typed: quoted(part), example: exampleOf(ids) }));
    const { id } = findRarity(pair.name) ?? {};
    if (id === undefined) return new CellFault(unknownRarity(pair.name, ids));
    if (odds.has(id)) return new CellFault(say.rarityTwice({ rarity: quoted(id) }));
    const weight = readNumber(pair.number, forWeights(mark));
    if (weight instanceof CellFault) return weight;
    odds.set(id, weight);
  }
  return Object.fromEntries(odds);
}

interface Pair {
  readonly name: string;
  readonly number: string;
}

function readingsOf(part: string): Pair[] {
  const [, name, number] = NAME_FIRST.exec(part) ?? [];
  const [, leading, trailing] = NUMBER_FIRST.exec(part) ?? [];
  return [
    ...(name && number ? [{ name, number }] : []),
    ...(leading && trailing ? [{ name: trailing, number: leading }] : []),
  ];
}

function unknownRarity(name: string, ids: readonly string[]): Text {
  const [typed, meant] = [quoted(name), suggestionFor(name, ids)];
  if (meant) return withSuggestion(sayOfCatalog.unknownRarity({ typed }), meant);
  return sayOfSheet.unknownRarity({ typed, rarities: joined(ids, ', ') });
}

function exampleOf([first, second]: readonly string[]): string {
  return quoted(second ? `${first} 80, ${second} 20` : `${first} 100`);
}
