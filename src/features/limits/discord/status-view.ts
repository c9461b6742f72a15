import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { EmbedField, Screen } from '../../../discord/screens/screen.ts';
import { quantityText } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { momentText, timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { type Cap, capsOf, pausedUntil } from '../../../engine/game/self-limits.ts';
import { stakesOf, type Tally } from '../../../engine/game/stakes.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { bold, joined, lines, type Text } from '../../../messages/text.ts';
import { cappable, leftToday } from '../api.ts';
import { say } from '../messages.ts';

export const pickCurrencyRoute = defineRoute('cap-pick', {});
export const askPauseRoute = defineRoute('pause-ask', {});

export function money(catalog: Catalog, currency: string, units: number): Text {
  return bold(quantityText(catalog, currency, units));
}

/** `news` leads the screen after a change. */
export function statusScreen(player: Player, news?: Text): Screen {
  const { catalog } = player;
  const { today, ever, dayEndsMs } = stakesOf(player);
  const until = pausedUntil(player);
  const caps = capsOf(player).map((cap) => capLine(player, cap));
  const field = (name: Text, list: Text[], whenEmpty: Text): EmbedField => ({
    name,
    value: joined(list, '\n', DISCORD.fieldValue) || whenEmpty,
  });
  return {
    embeds: [
      {
        title: say.title(),
        description: lines(
          news && lines(news, ''),
          until ? say.pausedUntil({ until: momentText(until) }) : say.notPaused(),
          say.countRestarts({ when: timeText(new Date(dayEndsMs)) }),
        ),
        fields: [
          field(say.caps(), caps, say.noCaps()),
          field(say.today(), tallyLines(catalog, today), say.noStakes()),
          field(say.allTime(), tallyLines(catalog, ever), say.noStakes()),
        ],
        footer: { text: say.howCounted() },
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickCurrencyRoute.to({}),
        placeholder: say.pickCurrency(),
        choices: cappable(player)
          .slice(0, DISCORD.choices)
          .map(({ id, name }) => ({ value: refOf(id), label: name })),
      },
      [{ target: askPauseRoute.to({}), label: until ? say.pauseLonger() : say.takePause(), emoji: '⏸️' }, LINKS.help],
    ],
  };
}

function capLine(player: Player, cap: Cap): Text {
  const of = (units: number): Text => money(player.catalog, cap.currency, units);
  const present = say.capLeft({ cap: of(cap.amount), left: of(leftToday(player, cap)) });
  if (!cap.next) return present;
  const { amount, atMs } = cap.next;
  const when = timeText(new Date(atMs));
  return joined([present, amount === null ? say.capEnds({ when }) : say.capRises({ cap: of(amount), when })], ' · ');
}

function tallyLines(catalog: Catalog, tally: Tally): Text[] {
  const [spent, won] = [new Bundle(tally.spent), new Bundle(tally.won)];
  return spent.plus(won).ids.map((currency) => {
    const of = (units: number): Text => money(catalog, currency, units);
    const totals = { spent: of(spent.get(currency)), won: of(won.get(currency)) };
    const net = won.get(currency) - spent.get(currency);
    return net === 0 ? say.even(totals) : (net < 0 ? say.down : say.up)({ ...totals, net: of(Math.abs(net)) });
  });
}
