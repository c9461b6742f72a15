import type { Thing } from '../../../catalog/model.ts';
import { type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import { plain } from '../../../discord/legacy/text.ts';
import { integerOption, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { limitsRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed, thingAt } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { amountOf, typedCount } from '../../../engine/game/typed-amount.ts';
import { capOperation, changeCap, LONGEST_PAUSE_DAYS, pauseOperation, startPause } from '../rules.ts';
import {
  askPauseRoute,
  capFormRoute,
  pauseFormRoute,
  pauseRoute,
  pickCurrencyRoute,
  removeCapRoute,
  setCapRoute,
} from './routes.ts';
import { cappable, statusScreen } from './status-view.ts';
import { capForm, capText, confirmCapScreen, confirmPauseScreen, PAUSE_FORM } from './views.ts';

const group: CommandGroup = { name: 'limits', description: 'Cap your spending, or take a pause' };

const NO_CAP = /^\s*(none|off|remove|no cap)\s*$/i;

async function showStatus({ game, actor }: Context): Promise<Screen> {
  return statusScreen(await game.player(actor));
}

async function askAboutCap({ game, actor }: Context, find: (player: Player) => Thing, typed: string): Promise<Screen> {
  const player = await game.player(actor);
  const currency = find(player);
  const amount = NO_CAP.test(typed) ? null : amountOf(currency, typed, { allowZero: true });
  return confirmCapScreen(player, changeCap(player, { currency: currency.id, amount }, player.version).outcome);
}

async function confirmCap(
  { game, actor }: Context,
  version: number,
  ref: string,
  amount: number | null,
): Promise<Screen> {
  const { player, operation, repeated } = await game.act(actor, {
    kind: capOperation,
    intent: `at-${version}:${ref}:${amount}`,
    decide: (before) => changeCap(before, { currency: thingAt(before.catalog, ref).id, amount }, version),
  });
  const isOvertaken = repeated && operation.number < player.version;
  return statusScreen(player, isOvertaken ? undefined : `${plain(capText(player.catalog, operation.outcome))}.`);
}

async function askAboutPause({ game, actor }: Context, days: number): Promise<Screen> {
  const player = await game.player(actor);
  return confirmPauseScreen(player, startPause(player, days).outcome);
}

const suggestCurrencies: Suggest = async (typed, { game, actor }) =>
  suggestNamed(typed, cappable(await game.player(actor)));

export const commands = [
  defineCommand({ group, name: 'status', description: 'See your limits, and spent against won back', run: showStatus }),
  defineCommand({
    group,
    name: 'spend',
    description: 'Cap what you spend in a day on boxes, pools and deal fees',
    options: {
      currency: textOption('Which currency to cap', suggestCurrencies),
      amount: textOption('The most to spend in a day, or "none" to remove the cap'),
    },
    run: (context, { currency, amount }) =>
      askAboutCap(context, (player) => findNamed(currency, cappable(player), 'currency'), amount),
  }),
  defineCommand({
    group,
    name: 'pause',
    description: 'Stop boxes, top-ups and deals for a while. It cannot be undone',
    options: { days: integerOption('For how many days', 1, LONGEST_PAUSE_DAYS) },
    run: (context, { days }) => askAboutPause(context, days),
  }),
];

export const handlers = [
  handle(limitsRoute, showStatus),
  handle(pickCurrencyRoute, (_context, _args, { picked }) => capForm(picked)),
  handle(capFormRoute, (context, { currency }, { inputs }) =>
    askAboutCap(context, ({ catalog }) => thingAt(catalog, currency), inputs.amount ?? ''),
  ),
  handle(setCapRoute, (context, { version, currency, amount }) => confirmCap(context, version, currency, amount)),
  handle(removeCapRoute, (context, { version, currency }) => confirmCap(context, version, currency, null)),
  handle(askPauseRoute, () => PAUSE_FORM),
  handle(pauseFormRoute, (context, _args, { inputs }) => askAboutPause(context, typedCount(inputs.days))),
  handle(pauseRoute, async ({ game, actor }, { version, days }) => {
    const { player } = await game.act(actor, {
      kind: pauseOperation,
      intent: `at-${version}:${days}`,
      decide: (before) => startPause(before, days),
    });
    return statusScreen(player);
  }),
];
