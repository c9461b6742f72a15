import type { PriceEntry } from '../../../catalog/format.ts';
import type { Path } from '../../../catalog/problem.ts';
import { roleText, timeText } from '../../../discord/widgets/mentions.ts';
import { clip } from '../../../messages/characters.ts';
import type { Text } from '../../../messages/text.ts';
import { anyOf, clipped, figure, joined } from '../../../messages/text.ts';
import { valueIn } from '../../editing/api.ts';
import {
  type Desk,
  type Field,
  fieldAt,
  type Group,
  isValue,
  namesFor,
  shopFields,
  type Value,
  writeValue,
} from '../api.ts';
import { choices, hints, labels, say } from '../messages.ts';

type Wordings = Readonly<Record<string, (() => Text) | undefined>>;

const LONGEST_VALUE = 120;
/** About what a phone shows under a choice. */
const LONGEST_SUMMARY = 80;

function wordingFor(among: Wordings, { parent, key }: Pick<Field, 'parent' | 'key'>): Text | undefined {
  return (among[`${parent}.${key}`] ?? among[key])?.();
}

export function labelOf(field: Field): Text {
  return wordingFor(labels, field) ?? field.key;
}

export function hintOf(field: Field): Text | undefined {
  return wordingFor(hints, field) ?? (isValue(field) ? (hints as Wordings)[field.kind]?.() : undefined);
}

export function choiceLabel({ key }: Field, value: string): Text {
  return wordingFor(choices, { parent: key, key: value }) ?? value;
}

function valueText(desk: Desk, field: Value, value: unknown): Text {
  switch (field.kind) {
    case 'flag':
      return value ? say.yes() : say.no();
    case 'choice':
      return choiceLabel(field, String(value));
    case 'role':
      return roleText(String(value));
    case 'picture':
      return say.hasPicture();
    case 'instant':
      return timeText(new Date(String(value)), 'f');
    case 'reference':
      return clip(namesFor(desk.document, field).nameOf(String(value)), LONGEST_VALUE);
    case 'amounts':
      return value === false ? say.no() : amountsText(desk, field, value as PriceEntry);
    default:
      return clip(writeValue(field, value, desk).replaceAll('\n', field.kind === 'table' ? ', ' : ' '), LONGEST_VALUE);
  }
}

function amountsText({ document }: Desk, field: Value, price: PriceEntry): Text {
  const { nameOf } = namesFor(document, field);
  const termOf = ([id, amount]: [string, string]): Text =>
    say.amountOf({ amount: figure(amount as `${number}`, { maximumFractionDigits: 8 }), name: nameOf(id) });
  const bundles = [price]
    .flat()
    .map((bundle) => joined(Object.entries(bundle).map(termOf), ' + ', LONGEST_VALUE) || say.free());
  return anyOf(bundles, LONGEST_VALUE);
}

/** A line for each of these that is set. */
export function factsOf(desk: Desk, fields: readonly Field[], entry: unknown): Text[] {
  return fields.flatMap((field) => {
    const value = valueIn(entry, [field.key]);
    if (value === undefined || !isValue(field)) return [];
    return say.fact({ label: labelOf(field), value: valueText(desk, field, value) });
  });
}

/** Its main values on one line, for where mentions are not drawn. */
export function summaryOf(desk: Desk, group: Group, entry: unknown): Text {
  const isTelling = ({ key, kind }: Field): boolean =>
    !['id', 'name', 'emoji'].includes(key) && !['paragraph', 'role', 'instant', 'picture'].includes(kind);
  const priceFirst = group.fields
    .filter(isTelling)
    .sort((a, b) => Number(b.key === 'price') - Number(a.key === 'price'));
  const facts = factsOf(desk, priceFirst, entry).slice(0, 3);
  return facts.length > 0 ? clipped(joined(facts, ' · '), LONGEST_SUMMARY) : '';
}

/** What is at a path: an entry's own name, or else the label of its key. */
export function titleAt({ document }: Desk, path: Path): Text {
  const [field, last] = [fieldAt(shopFields(), path) as Field, path.at(-1)];
  if (typeof last === 'string') return labelOf(field);
  const { id, name, day } = (valueIn(document, path) ?? {}) as { id?: string; name?: string; day?: string };
  if (day !== undefined) return say.streakDay({ day: Number(day) });
  if (name ?? id) return name ?? namesFor(document, { parent: field.key, key: 'id' }).nameOf(id as string);
  return say.numbered({ number: Number(last) + 1 });
}

/** `Boxes › Raven Box`: the way to what the desk is open at. */
export function trailOf(desk: Desk): Text {
  return joined(
    desk.path.map((_step, depth) => clipped(titleAt(desk, desk.path.slice(0, depth)), 40)),
    ' › ',
  );
}
