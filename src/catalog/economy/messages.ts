import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('economy', {
  endless: 'players can make money without end: {steps}.',
  endlessWithRetired:
    '{name} is retired, but its holders keep its discount. With it, players can make money without end: {steps}.',
  profitEachTime: 'That is a profit of {profit} each time.',
  profitAndReturn: 'That is a profit of {profit} each time, a return of {share, number, percent}.',
  profitEachRound: 'That is a profit of {profit} each round.',
  remedy:
    "Raise a price, lower a payout, or bound a step with 'limit', 'stock' or 'perDay'. To keep it, set 'allowProfit: true'",

  remedyInForms:
    'Raise a price, lower a payout, or set a stock or a limit. To keep it, turn on “Allow endless profit” in /admin edit, under “Kit, daily and selling”',
  tooIntricateInForms:
    'has too many exchanges between things to check that players cannot make money without end. Price more of them in money, or turn on “Allow endless profit” in /admin edit to go without the check',
  tooIntricate:
    "has too many exchanges between things to check that players cannot make money without end. Price more of them in money, or set 'allowProfit: true' to go without the check",
  tooIntricateWithRetired:
    '{name} is retired, but its holders keep its discount. With it, there are too many exchanges between things to check that players cannot make money without end',

  step: '{action, select, buy {buy {name} for {cost}} buyAtDiscount {buy {name} for {cost} (with the {discount} discount)} craft {craft {name} for {cost}} topUp {buy the pack {name} for {cost}} play {play {name} with the best strategy for {cost}} open {open {name}} sell {sell {name}} use {use {name}} other {receive {name}}} and get {proceeds}{luck, select, chance { on average} other {}}{meansCount, plural, =0 {} other { by {means}}}',
  opening: 'opening',
  using: 'using',
  selling: 'selling',
  takingFallbacks: 'taking fallbacks',
  numberedStep: '({number, number}) {times, plural, =1 {once} other {# times}}, {step}',
  moreSteps: 'and {count, plural, one {# more step} other {# more steps}}',

  money: '{figure} {name}',
  things: '{figure} × {name}',
  nothing: 'nothing',
});
