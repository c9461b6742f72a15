import { decimalsOf } from '../model.ts';
import type { Problem } from '../problem.ts';
import type { Goods } from './goods.ts';
import type { Good, Loop, Plan, Step } from './model.ts';
import { profitOf } from './program.ts';

const MOST_STEPS_SHOWN = 12;

const FIRST_STEPS: Partial<Record<Step['verb'], (name: string) => string>> = {
  buy: (name) => `buy ${name}`,
  'top-up': (name) => `buy the pack ${name}`,
  play: (name) => `play ${name} with the best strategy`,
};

const LATER_STEPS = [
  ['open', 'opening'],
  ['use', 'using'],
  ['sell', 'selling'],
  ['fall-back', 'taking fallbacks'],
] as const;

const REMEDY =
  "Raise a price, lower a payout, or bound a step with 'limit', 'stock' or 'perDay'. To keep it, set 'allowProfit: true'";

export const TOO_INTRICATE: Problem = {
  path: [],
  message:
    'has too many exchanges between things to check that players cannot make money without end. ' +
    "Price more of them in money, or set 'allowProfit: true' to go without the check",
};

export function loopProblem(loop: Loop, goods: Goods): Problem {
  const fewest = Math.min(...loop.map(({ times }) => times));
  const round = inPlayingOrder(loop).map(({ plan, times }) => ({ plan, times: times / fewest }));
  const { plan: first } = round[0] as Loop[number];
  const profit = amountsText(profitOf(round), goods);
  const steps = round.slice(0, MOST_STEPS_SHOWN).map(({ plan, times }, index) => {
    const count = times.toLocaleString('en-US', { maximumFractionDigits: 2 });
    return `(${index + 1}) ${count === '1' ? 'once' : `${count} times`}, ${planText(plan, goods)}`;
  });
  if (round.length > steps.length) steps.push(`and ${round.length - steps.length} more steps`);
  const view =
    round.length === 1
      ? `${planText(first, goods)}. That is a profit of ${profit} each time${returnText(first)}`
      : `${steps.join('; ')}. That is a profit of ${profit} each round`;
  return { path: first.step.path, message: `players can make money without end: ${view}. ${REMEDY}` };
}

/** Money goes in first. Each step is followed by one that spends what it gave, where there is one. */
function inPlayingOrder(loop: Loop): Loop {
  const lateness = ({ cost, step }: Plan): number =>
    (step.verb === 'top-up' ? 0 : 1) + cost.filter(([good]) => !good.isMoney).length;
  const left = loop.toSorted((a, b) => lateness(a.plan) - lateness(b.plan));
  const ordered: Loop[number][] = [];
  while (left.length > 0) {
    const next = left.findIndex(({ plan }) => plan.cost.some(([good]) => ordered.at(-1)?.plan.proceeds.has(good)));
    ordered.push(...left.splice(Math.max(0, next), 1));
  }
  return ordered;
}

function planText({ step, cost, proceeds, verbs, byChance }: Plan, goods: Goods): string {
  const discount = step.discount === undefined ? '' : ` (with the ${step.discount}% discount)`;
  const paidStep = FIRST_STEPS[step.verb]?.(step.name);
  const start = paidStep ? `${paidStep} for ${amountsText(cost, goods)}${discount}` : `${step.verb} ${step.name}`;
  const later = LATER_STEPS.filter(([verb]) => verb !== step.verb && verbs.has(verb)).map(([, words]) => words);
  const means = later.length > 0 ? ` by ${new Intl.ListFormat('en-GB').format(later)}` : '';
  return `${start} and get ${amountsText(proceeds, goods)}${byChance ? ' on average' : ''}${means}`;
}

function returnText({ cost, proceeds }: Plan): string {
  const [only] = cost;
  if (!only?.[0].isMoney || cost.length > 1) return '';
  const percent = Math.round((100 * (proceeds.get(only[0]) ?? 0)) / only[1]);
  return percent > 100 ? `, a return of ${percent.toLocaleString('en-US')}%` : '';
}

function amountsText(amounts: Iterable<readonly [Good, number]>, goods: Goods): string {
  const parts = [...amounts].map(([{ id = '' }, units]) => {
    const { thing } = goods.held(id);
    const places = decimalsOf(thing);
    // A mean can be less than the smallest unit, and must not be shown as zero.
    const digits: Intl.NumberFormatOptions =
      units < 1
        ? { maximumSignificantDigits: 2 }
        : { minimumFractionDigits: places, maximumFractionDigits: Math.max(2, places) };
    return `${(units / 10 ** places).toLocaleString('en-US', digits)}${thing.kind === 'currency' ? '' : ' ×'} ${thing.name}`;
  });
  return parts.join(' + ') || 'nothing';
}
