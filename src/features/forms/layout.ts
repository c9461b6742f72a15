import type { Path } from '../../catalog/problem.ts';
import type { Text } from '../../messages/text.ts';
import { type Field, fieldAt, type Group, hasOwnId, isValue, type Value } from './fields.ts';
import { formTitles, say } from './messages.ts';

export interface Question {
  /** From the entry that the form is about, such as `use.role`. */
  readonly name: string;
  readonly path: Path;
  readonly field: Value;
}

export interface Layout {
  readonly name: string;
  /** A group's only form has none. */
  readonly title: Text | undefined;
  readonly questions: readonly Question[];
}

type Titled = Partial<Record<keyof typeof formTitles, string>>;

const MOST_QUESTIONS = 5;

/** Keys that belong in one form. Any other goes under "More". */
const TOPICS: Titled = {
  look: 'name singular description emoji art color symbol',
  money: 'start daily resale slots allowProfit',
  price: 'price sell craft payToOpen fee perDay',
  drops: 'odds draws rarity weight tags anyTags',
  supply: 'stock limit restock requiresRole tradable',
  dates: 'from until',
  task: 'every do of count reward',
};

/** The forms that add to a list or start a group. Any other asks for the name, what is required, and then the rest. */
const STARTERS: Readonly<Record<string, Titled>> = {
  items: { addItem: 'name rarity price art description', addRole: 'name use.role use.hours price rarity' },
  boxes: { addBox: 'name price odds draws art', addPrizeBox: 'name price prizes.0.id prizes.0.amount prizes.0.weight' },
  currencies: { add: 'name symbol decimals emoji' },
  rarities: { add: 'name color emoji' },
  sets: { add: 'id name reward consume emoji' },
  upgrades: { add: 'name levels.0.price levels.0.perks.slots levels.0.perks.dailyBonus levels.0.perks.discount' },
  levels: { add: 'price perks.slots perks.dailyBonus perks.discount' },
  pets: { add: 'name price perks.slots perks.dailyBonus perks.discount' },
  packs: { add: 'name give price description art' },
  deals: { add: 'name currency cases fee perDay' },
  quests: { add: 'name every do count reward' },
  special: { add: 'name chance contents.0.odds contents.0.draws' },
};

function questionsFor(group: Group, names: readonly string[]): Question[] {
  return names.flatMap((name) => {
    const path = name.split('.').map((step) => (/^\d$/.test(step) ? Number(step) : step));
    const field = fieldAt(group, path);
    return field && isValue(field) ? { name, path, field } : [];
  });
}

function keysOf(fields: readonly Field[]): string[] {
  return fields.filter(isValue).map(({ key }) => key);
}

/** The forms that between them hold every value of a group. */
export function layoutsOf(group: Group): Layout[] {
  const left = new Set(keysOf(group.fields));
  if (left.size === 0) return [];
  if (left.size <= MOST_QUESTIONS)
    return [{ name: 'all', title: undefined, questions: questionsFor(group, [...left]) }];

  const topics = Object.entries(TOPICS).map(([topic, keys]): [string, string[]] => {
    const held = keys.split(' ').filter((key) => left.has(key));
    // One key is not worth a form.
    return [topic, held.length < 2 ? [] : held.slice(0, MOST_QUESTIONS).filter((key) => left.delete(key))];
  });
  const rest = [...left].sort((a, b) => Number(a === 'id') - Number(b === 'id'));
  for (let page = 1; rest.length > 0; page++) topics.push([`more${page}`, rest.splice(0, MOST_QUESTIONS)]);
  return topics
    .filter(([, keys]) => keys.length > 0)
    .map(([name, keys]) => ({ name, title: titleOf(name), questions: questionsFor(group, keys) }));
}

function titleOf(name: string): Text {
  return name.startsWith('more') ? say.moreForm({ page: Number(name.slice(4)) }) : formTitles[name as keyof Titled]();
}

/** The forms that make a group which does not exist yet. */
export function startersOf(group: Group): Layout[] {
  const asked = group.fields.filter(({ key }) => key !== 'id' || !hasOwnId(group));
  const first = asked.filter(({ key, isRequired }) => isRequired || key === 'name');
  const usual = [...new Set([...keysOf(first), ...keysOf(asked)])].slice(0, MOST_QUESTIONS).join(' ');
  return Object.entries(STARTERS[group.key] ?? { add: usual })
    .map(([name, keys]) => ({ name, title: titleOf(name), questions: questionsFor(group, keys.split(' ')) }))
    .filter(({ questions }) => questions.length > 0);
}

/** Asks about the shop that takes the place of the whole catalog. */
export function newShopLayout(shop: Group): Layout {
  const questions = questionsFor(shop, ['name', 'currencies.0.name', 'currencies.0.symbol', 'start', 'daily']);
  return { name: 'newShop', title: titleOf('newShop'), questions };
}
