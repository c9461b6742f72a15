import { type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import { integerOption, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { limitsRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import type { Pointer } from '../../../engine/game/lookup.ts';
import { playerOf } from '../../player/api.ts';
import {
  type ConfirmedCap,
  cappable,
  LONGEST_PAUSE_DAYS,
  previewCap,
  previewPause,
  setCap,
  takePause,
} from '../api.ts';
import { say } from '../messages.ts';
import { askPauseRoute, pickCurrencyRoute, statusScreen } from './status-view.ts';
import {
  capForm,
  capFormRoute,
  capSetText,
  confirmCapScreen,
  confirmPauseScreen,
  PAUSE_FORM,
  pauseFormRoute,
  pauseRoute,
  removeCapRoute,
  setCapRoute,
} from './views.ts';

const group: CommandGroup = { name: 'limits', description: say.group(), help: { topic: 'fair' } };

async function showStatus({ game, actor }: Context): Promise<Screen> {
  return statusScreen(await playerOf(game, actor));
}

async function askAboutCap({ game, actor }: Context, currency: Pointer, amount: string): Promise<Screen> {
  const { player, change } = await previewCap(game, actor, { currency, amount });
  return confirmCapScreen(player, change);
}

async function confirmCap({ game, actor }: Context, confirmed: ConfirmedCap): Promise<Screen> {
  const { player, operation, repeated } = await setCap(game, actor, confirmed);
  const isOvertaken = repeated && operation.number < player.version;
  return statusScreen(player, isOvertaken ? undefined : capSetText(player.catalog, operation.outcome));
}

async function askAboutPause({ game, actor }: Context, days: number | string): Promise<Screen> {
  const { player, pause } = await previewPause(game, actor, days);
  return confirmPauseScreen(player, pause);
}

const suggestCurrencies: Suggest = async (typed, { game, actor }) =>
  suggestNamed(typed, cappable(await playerOf(game, actor)));

export const commands = [
  defineCommand({ group, name: 'status', description: say.statusCommand(), run: showStatus }),
  defineCommand({
    group,
    name: 'spend',
    description: say.spendCommand(),
    options: {
      currency: textOption(say.currencyOption(), suggestCurrencies),
      amount: textOption(say.amountOption()),
    },
    run: (context, { currency, amount }) => askAboutCap(context, { typed: currency }, amount),
  }),
  defineCommand({
    group,
    name: 'pause',
    description: say.pauseCommand(),
    options: { days: integerOption(say.daysOption(), 1, LONGEST_PAUSE_DAYS) },
    run: (context, { days }) => askAboutPause(context, days),
  }),
];

export const handlers = [
  handle(limitsRoute, showStatus),
  handle(pickCurrencyRoute, (_context, _args, { picked }) => capForm(picked)),
  handle(capFormRoute, (context, { currency }, { inputs }) =>
    askAboutCap(context, { ref: currency }, inputs.amount ?? ''),
  ),
  handle(setCapRoute, confirmCap),
  handle(removeCapRoute, (context, { version, currency }) => confirmCap(context, { version, currency, amount: null })),
  handle(askPauseRoute, () => PAUSE_FORM),
  handle(pauseFormRoute, (context, _args, { inputs }) => askAboutPause(context, inputs.days ?? '')),
  handle(pauseRoute, async ({ game, actor }, confirmed) =>
    statusScreen((await takePause(game, actor, confirmed)).player),
  ),
];
