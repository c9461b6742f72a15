import { time } from 'discord.js';
import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { quantityText } from '../../../discord/legacy/amounts.ts';
import { moment } from '../../../discord/legacy/moment.ts';
import { lines, listed, plain } from '../../../discord/legacy/text.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { type Cap, capsOf, pausedUntil } from '../../../engine/game/self-limits.ts';
import { stakesOf, type Tally } from '../../../engine/game/stakes.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { askPauseRoute, pickCurrencyRoute } from './routes.ts';

export function money(catalog: Catalog, currency: string, units: number): string {
  return `**${plain(quantityText(catalog, currency, units))}**`;
}

/** The shop's currencies, and any retired one that still has a cap. */
export function cappable(player: Player): Thing[] {
  const capped = capsOf(player).map(({ currency }) => player.catalog.get(currency));
  return [...new Set([...capped, ...player.catalog.current.currencies])];
}

/** `news` leads the screen after a change. */
export function statusScreen(player: Player, news?: string): Screen {
  const { catalog } = player;
  const { today, ever, dayEndsMs } = stakesOf(player);
  const until = pausedUntil(player);
  const caps = capsOf(player).map((cap) => capLine(catalog, cap, new Bundle(today.spent).get(cap.currency)));
  const field = (name: string, list: string[], whenEmpty: string): { name: string; value: string } => ({
    name,
    value: listed(list, '\n', DISCORD.fieldValue) || whenEmpty,
  });
  return {
    embeds: [
      {
        title: '🛡️ Your limits',
        description: lines(
          news && `✅ ${news}\n`,
          until ? `⏸️ **You are paused** until ${moment(until)}.` : 'You are not on a pause.',
          `Today's count starts again ${time(new Date(dayEndsMs), 'R')}.`,
        ),
        fields: [
          field('Daily caps', caps, 'None. A cap limits what you spend on boxes, pools and deal fees.'),
          field('Today', tallyLines(catalog, today), 'Nothing spent or won.'),
          field('All time', tallyLines(catalog, ever), 'Nothing spent or won.'),
        ],
        footer: {
          text: 'An item won counts at what it would have sold for at the time, and one spent at its price in the shop. Pets, upgrades and unopened boxes count as nothing.',
        },
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickCurrencyRoute.to({}),
        placeholder: 'Set or change a daily cap…',
        choices: cappable(player)
          .slice(0, DISCORD.choices)
          .map(({ id, name }) => ({ value: refOf(id), label: name })),
      },
      [{ target: askPauseRoute.to({}), label: until ? 'Pause for longer' : 'Take a pause', emoji: '⏸️' }, LINKS.help],
    ],
  };
}

function capLine(catalog: Catalog, { currency, amount, next }: Cap, spent: number): string {
  const of = (units: number): string => money(catalog, currency, units);
  const coming =
    next && ` · ${next.amount === null ? 'ends' : `rises to ${of(next.amount)}`} ${time(new Date(next.atMs), 'R')}`;
  return `${of(amount)} a day, ${of(Math.max(0, amount - spent))} left${coming ?? ''}`;
}

function tallyLines(catalog: Catalog, tally: Tally): string[] {
  const [spent, won] = [new Bundle(tally.spent), new Bundle(tally.won)];
  return spent.plus(won).ids.map((currency) => {
    const of = (units: number): string => money(catalog, currency, units);
    const net = won.get(currency) - spent.get(currency);
    const result = net === 0 ? 'even' : `${net < 0 ? 'down' : 'up'} ${of(Math.abs(net))}`;
    return `Spent ${of(spent.get(currency))}, won back ${of(won.get(currency))}: ${result}`;
  });
}
