import { LIMITS } from '../../src/kernel/limits.ts';
import { MARKUP_SAMPLES } from './markup.ts';

const SCRIPTS = ['伝説の剣', 'Меч', 'سيف', 'तलवार', '𝓢𝔀𝓸𝓻𝓭', '👩‍🚀'];
const EMOJI = ['🗡️', `<a:${'w'.repeat(32)}:10000000000000000001>`, undefined];

const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Ids differ only at their ends, so that shortening one is noticed. */
export const idOf = (kind, number) => `${kind}-${number}`.padStart(LIMITS.idLength, 'ж');

/** Begins with markup, doubles in length when escaped, and ends in a backslash. */
export function nameOf(kind, number) {
  const samples = range(2, (step) => MARKUP_SAMPLES[(number + step * 5) % MARKUP_SAMPLES.length]);
  const start = [...`${samples.join(' ')} ${SCRIPTS[number % SCRIPTS.length]} ${kind}${number} `];
  return `${start.join('')}${'_'.repeat(LIMITS.nameLength - start.length - 1)}\\`;
}

function described(kind, number, isVerbose = true) {
  return {
    id: idOf(kind, number),
    name: nameOf(kind, number),
    emoji: EMOJI[number % EMOJI.length],
    ...(isVerbose && {
      description: `${MARKUP_SAMPLES.join('\n')}\n`.padEnd(LIMITS.descriptionLength, '*'),
      image: `https://pictures.example/${kind} ${number}/剣.png`,
    }),
  };
}

/** Every part of the format, with the longest ids and names. Numbers are text, as the reader hands them over. */
export function awkwardCatalog(itemCount, roleId) {
  const money = (amount, currency = 0) => ({ [idOf('coin', currency)]: String(amount) });
  const price = (amount, number = 0) =>
    number % 13 ? money(amount) : [money(amount), { ...money(amount, 1), ...money(amount, 2) }];
  const rarity = (number) => idOf('rarity', number % LIMITS.rarities);
  const perks = { slots: '5', dailyBonus: '12.5', discount: '2.5' };
  const uses = [{ give: { ...money(1), [idOf('box', 0)]: '1' } }, { perks, hours: '2' }, { role: roleId, hours: '1' }];
  const odds = Object.fromEntries(range(LIMITS.rarities, (number) => [rarity(number), String(40 - number)]));
  const prizes = ['coin', 'item', 'upgrade', 'pet'].flatMap((kind) =>
    range(3, (number) => ({ id: idOf(kind, number) })),
  );
  const drawing = [
    { odds, draws: '3' },
    { odds, draws: '100' },
    {
      odds,
      pity: [18, 19].map((number) => ({ rarity: rarity(number), hard: `${number}0`, softFrom: '9', softStep: '0.1' })),
      featured: {
        items: range(30, (number) => idOf('item', 19 + 20 * number)),
        chance: '50',
        guaranteeAfterMiss: true,
      },
    },
    { prizes, draws: '30', payToOpen: true },
    {
      thresholds: Object.fromEntries(range(40, (number) => [idOf('item', number), String(80 - number)])),
      allowEmpty: true,
    },
    {
      payToOpen: true,
      anyTags: range(40, (number) => nameOf('tag', number)),
      newFirst: true,
      bonus: Object.assign(...range(3, (number) => ({ ...money(1, number), [idOf('item', number)]: '1' }))),
      contents: [{ odds, draws: '2' }, { odds, pity: [{ rarity: rarity(19), hard: '9' }] }, { prizes }],
      special: { chance: '50', name: nameOf('special', 0), contents: [{ odds, draws: '5' }] },
    },
  ];
  const terms = (number) => (number % 2 ? { stock: '1000000', limit: '100000', restock: 'daily' } : {});
  return {
    format: '1',
    name: nameOf('shop', 0),
    description: described('shop', 0).description,
    allowProfit: true,
    currencies: range(3, (number) => ({ ...described('coin', number), decimals: '2', symbol: ['~~§~~', '*'][number] })),
    rarities: range(LIMITS.rarities, (number) => ({ ...described('rarity', number), craft: price(7, 0)[1] })),
    start: Object.assign(...range(3, (number) => money(1_000_000_000, number))),
    daily: { ...money(1), [idOf('item', 0)]: '1' },
    streak: [1, 2].map((day) => ({ day: String(day), give: { ...money(1), [idOf('item', day)]: '1' } })),
    quests: range(LIMITS.quests, (number) => ({
      id: idOf('item', number),
      name: number % 2 ? undefined : nameOf('item', number),
      every: number % 3 ? 'daily' : 'weekly',
      ...[
        { do: 'open' },
        { do: 'open', of: idOf('box', 0), count: '1000000000' },
        { do: 'draw', of: rarity(0) },
        { do: 'sell' },
        { do: 'buy', of: idOf('item', 1) },
        { do: 'daily' },
        { do: 'trade', of: idOf('item', 2) },
      ][number % 7],
      reward: { ...money(1), [idOf('item', number)]: '1' },
    })),
    questsAtOnce: { daily: '20', weekly: '10' },
    slots: String(LIMITS.items),
    items: range(itemCount, (number) => ({
      ...described('item', number, number < 100),
      ...terms(number),
      subtitle: number % 3 ? undefined : nameOf('item', number + 1),
      rarity: rarity(number),
      tags: [nameOf('tag', number % 40), ...(number < 3 ? [nameOf('tag', 40), nameOf('tag', 41)] : [])],
      price: price(5, number),
      stats: Object.fromEntries(range(number < 100 ? 30 : 1, (stat) => [nameOf('stat', stat), '1.5'])),
      use: uses[number % 7],
    })),
    sets: [40, 41, 0, 1, 4, 7, 10, 13].map((number) => ({
      id: nameOf('tag', number),
      name: nameOf('tag', number + 50),
      emoji: EMOJI[number % EMOJI.length],
      description: described('tag', number).description,
      reward: { ...money(1), [idOf('box', 0)]: '1', [idOf('pet', 0)]: '1' },
      consume: number % 2 === 1,
    })),
    upgrades: range(27, (number) => ({
      ...described('upgrade', number),
      levels: range(12, () => ({ price: price(9), perks })),
      fallback: money(1),
    })),
    pets: range(27, (number) => ({
      ...described('pet', number),
      rarity: rarity(number),
      price: price(9),
      perks,
      fallback: money(1),
    })),
    packs: range(27, (number) => ({ ...described('pack', number), price: price(9), give: money(100, 1) })),
    boxes: [...drawing, ...range(53, (number) => ({ prizes, payToOpen: number % 2 === 0 }))].map((rule, number) => ({
      ...described('box', number),
      ...terms(number),
      ...rule,
      rarity: rarity(number),
      price: price(900, number),
    })),
    spawns: { box: idOf('box', 0) },
    market: { currency: idOf('coin', 2), fee: '12.345' },
    deals: range(27, (number) => ({
      ...described('table', number),
      currency: idOf('coin', number % 3),
      fee: money(1),
      perDay: '1000',
      cases: range(number === 1 ? LIMITS.mostCases : 4, (value) => String(1 + value * 1_000_000)),
    })),
  };
}
