import { allOf, figure, joined, spaced, type Text } from '../../messages/text.ts';
import { decimalsOf } from '../model.ts';
import type { Problem } from '../problem.ts';
import type { Goods } from './goods.ts';
import { say } from './messages.ts';
import type { Amounts, Good, Loop, Plan, Step } from './model.ts';
import { profitOf } from './program.ts';

const MOST_STEPS_SHOWN = 12;

const LATER_STEPS = [
  ['open', say.opening()],
  ['use', say.using()],
  ['sell', say.selling()],
  ['fall-back', say.takingFallbacks()],
] as const;

/** `retired` names the retired thing whose discount the loop needs, if it needs one. */
export function loopProblem(loop: Loop, goods: Goods, retired?: string): Problem {
  const fewest = Math.min(...loop.map(({ times }) => times));
  const round = inPlayingOrder(loop).map(({ plan, times }) => ({ plan, times: times / fewest }));
  const { plan: first } = round[0] as Loop[number];
  const profit = amountsText(profitOf(round), goods);
  const [steps, gain] =
    round.length === 1
      ? [planText(first, goods), gainEachTime(first, profit)]
      : [roundText(round, goods), say.profitEachRound({ profit })];
  const finding = retired === undefined ? say.endless({ steps }) : say.endlessWithRetired({ name: retired, steps });
  return { path: first.step.path, message: spaced(finding, gain, say.remedy()), items: earnersIn(loop) };
}

const IN_FORMS = new Map([
  [say.remedy().key, say.remedyInForms()],
  [say.tooIntricate().key, say.tooIntricateInForms()],
]);

/** For an owner who has no file, and so knows a key only by its label in a form. */
export function inTermsOfForms(text: Text): Text {
  if (typeof text === 'string') return text;
  if (text.kind === 'message') return IN_FORMS.get(text.key) ?? text;
  return text.kind === 'joined' ? { ...text, parts: text.parts.map(inTermsOfForms) } : text;
}

const DEEPEST_EARNER = 12;

/** Roughly: it takes each good's first exit, and one currency for another. It only says where to look. */
function earnersIn(loop: Loop): string[] {
  const earnings = new Map<string, number>();
  const known = new Map<Good, number>();
  const worthOf = (amounts: Amounts, depth: number): number =>
    amounts.reduce((sum, [good, amount]) => {
      const each = good.isMoney
        ? 1
        : (known.get(good) ?? (depth > DEEPEST_EARNER ? 0 : worthOf(good.exits[0]?.gives ?? [], depth + 1)));
      known.set(good, each);
      if (good.id && !good.isMoney) earnings.set(good.id, Math.max(earnings.get(good.id) ?? 0, each * amount));
      return sum + each * amount;
    }, 0);
  for (const { plan } of loop) worthOf(plan.step.gives, 0);
  return [...earnings].sort((a, b) => b[1] - a[1]).map(([id]) => id);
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

function roundText(round: Loop, goods: Goods): Text {
  const steps = round
    .slice(0, MOST_STEPS_SHOWN)
    .map(({ plan, times }, index) =>
      say.numberedStep({ number: index + 1, times: Math.round(times * 100) / 100, step: planText(plan, goods) }),
    );
  const rest = round.length - steps.length;
  return joined([...steps, rest > 0 && say.moreSteps({ count: rest })], '; ');
}

function planText({ step, cost, proceeds, verbs, byChance }: Plan, goods: Goods): Text {
  const means = LATER_STEPS.filter(([verb]) => verb !== step.verb && verbs.has(verb)).map(([, label]) => label);
  return say.step({
    action: actionOf(step),
    name: step.name,
    cost: amountsText(cost, goods),
    discount: figure(step.discount ?? 0, { style: 'unit', unit: 'percent', maximumFractionDigits: 20 }),
    proceeds: amountsText(proceeds, goods),
    luck: byChance ? 'chance' : 'certain',
    meansCount: means.length,
    means: allOf(means),
  });
}

function actionOf({ verb, discount }: Step): string {
  if (verb === 'top-up') return 'topUp';
  return discount === undefined ? verb : 'buyAtDiscount';
}

function gainEachTime({ cost, proceeds }: Plan, profit: Text): Text {
  const [only] = cost;
  const isOneCurrency = only?.[0].isMoney && cost.length === 1;
  const percent = isOneCurrency ? Math.round((100 * (proceeds.get(only[0]) ?? 0)) / only[1]) : 0;
  return percent > 100 ? say.profitAndReturn({ profit, share: percent / 100 }) : say.profitEachTime({ profit });
}

function amountsText(amounts: Iterable<readonly [Good, number]>, goods: Goods): Text {
  const parts = [...amounts].map(([{ id = '' }, units]) => {
    const { thing } = goods.held(id);
    const places = decimalsOf(thing);
    // A mean can be less than the smallest unit, and must not be shown as zero.
    const digits: Intl.NumberFormatOptions =
      units < 1
        ? { maximumSignificantDigits: 2 }
        : { minimumFractionDigits: places, maximumFractionDigits: Math.max(2, places) };
    const amount = { figure: figure(units / 10 ** places, digits), name: thing.name };
    if (thing.kind !== 'currency') return say.things(amount);
    return say.money({ ...amount, name: (units === 1 && places === 0 && thing.singular) || thing.name });
  });
  return joined(parts, ' + ') || say.nothing();
}
