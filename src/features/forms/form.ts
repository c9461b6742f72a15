import type { Keyed, Path } from '../../catalog/problem.ts';
import { CellFault } from '../../catalog/sheet/numbers.ts';
import { slugOf } from '../../catalog/slug.ts';
import { outdated } from '../../engine/game/refusals.ts';
import type { Text } from '../../messages/text.ts';
import { type Change, edited, valueIn } from '../editing/api.ts';
import type { Desk } from './desk.ts';
import { fieldAt, type Group, hasOwnId, shopFields } from './fields.ts';
import { type Layout, layoutsOf, newShopLayout, type Question, startersOf } from './layout.ts';
import { freshId, namesFor } from './names.ts';
import { encodePath, entriesAt, placeOf } from './places.ts';
import { readValue, writeValue } from './values/text.ts';

/** A form, as it stands for one entry. */
export interface OpenForm extends Layout {
  readonly group: Group;
  /** Tells it from every other form of the catalog. */
  readonly key: string;
  readonly purpose: 'change' | 'add' | 'replace';
  /** By question: what the catalog holds. `undefined` where that is too long for an input. */
  readonly held: Readonly<Record<string, string | undefined>>;
}

export interface Fault {
  readonly question: Question;
  readonly message: Text;
}

/** What an admin has asked for, and where they are once it is done. */
export interface Step {
  readonly changes: readonly Change[];
  readonly path: Path;
}

export const LONGEST_INPUT = 4_000;

const FIRST_RARITIES = ['Common', 'Rare', 'Epic'];

export function openForm(desk: Desk, name: string): OpenForm {
  const { document, path } = desk;
  const field = fieldAt(shopFields(), path);
  const group = field?.kind === 'list' ? field.entry : field;
  if (group?.kind !== 'group') throw outdated();
  const newShop = newShopLayout(shopFields());
  const layouts =
    field === group ? [...layoutsOf(group), ...(path.length > 0 ? startersOf(group) : [newShop])] : startersOf(group);
  const layout = layouts.find((each) => each.name === name);
  if (!layout) throw outdated();

  const purpose = layout === newShop ? 'replace' : field === group ? 'change' : 'add';
  const held = layout.questions.map(({ name, path: within, field }) => {
    const text = purpose === 'change' ? writeValue(field, valueIn(document, [...path, ...within]), desk) : '';
    return [name, text.length > LONGEST_INPUT ? undefined : text];
  });
  return { ...layout, group, purpose, key: `${name}:${encodePath(path)}`, held: Object.fromEntries(held) };
}

/** Whether it may be left empty. A new entry needs a name, as its id comes from that. */
export function isOptional({ purpose, group, held }: OpenForm, { name, field }: Question): boolean {
  if (held[name] === undefined) return true;
  const isNeeded =
    (field.key === 'name' && (purpose === 'replace' || (purpose === 'add' && hasOwnId(group)))) ||
    (purpose === 'add' && name === 'use.role');
  return !isNeeded && !field.isRequired;
}

/** What a new entry's form starts with, to spare the commonest choice. */
export function suggestedFor({ purpose }: OpenForm, { field }: Question, { document }: Desk): string | undefined {
  const isSuggested = purpose === 'add' && field.isRequired && ['rarity', 'currency'].includes(field.key);
  return isSuggested ? namesFor(document, field).entries[0]?.id : undefined;
}

/** Only what was changed in the form is read, so the rest keeps its exact value and clashes with nobody's. */
export function readForm(
  desk: Desk,
  form: OpenForm,
  inputs: Readonly<Record<string, string>>,
): Step | { faults: Fault[] } {
  const base = form.purpose === 'replace' ? emptyShop(desk, inputs['currencies.0.name'] ?? '') : desk.document;
  const answers: Change[] = [];
  const faults: Fault[] = [];
  for (const question of form.questions) {
    const { name, path: at, field } = question;
    const held = form.held[name] ?? '';
    const typed = inputs[name] ?? held;
    if (typed.trim() === held && (held !== '' || isOptional(form, question))) continue;
    const isRequired = !isOptional(form, question);
    const value = readValue({ ...field, isRequired }, typed, { ...desk, document: base });
    if (value instanceof CellFault) faults.push({ question, message: value.message });
    else answers.push(value === undefined ? { kind: 'clear', at } : { kind: 'set', at, value });
  }
  if (faults.length > 0) return { faults };
  if (form.purpose === 'replace') return { changes: [{ kind: 'set', at: [], value: edited(base, answers) }], path: [] };
  return form.purpose === 'add' ? addition(desk, form.group, edited({}, answers)) : alteration(desk, answers);
}

function addition({ document, path, server }: Desk, group: Group, entry: Keyed): Step {
  const value = hasOwnId(group) ? { id: freshId(String(entry.name), document, server.catalog), ...entry } : entry;
  return {
    changes: [{ kind: 'add', at: placeOf(document, path), value }],
    path: [...path, entriesAt(document, path).length],
  };
}

/** An entry's id is the last of its questions, so the other answers still find the entry by the old one. */
function alteration({ document, path }: Desk, answers: readonly Change[]): Step {
  const place = placeOf(document, path);
  return { changes: answers.map((answer) => ({ ...answer, at: [...place, ...answer.at] })), path };
}

function emptyShop({ document, server }: Desk, currency: string): Keyed {
  return {
    format: '1',
    currencies: [{ id: freshId(currency, document, server.catalog), name: currency.trim() }],
    rarities: FIRST_RARITIES.map((name) => ({ id: slugOf(name), name })),
  };
}
