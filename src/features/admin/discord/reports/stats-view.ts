import type { Overview } from '../../../../discord/context.ts';
import type { EmbedField, Screen } from '../../../../discord/screens/screen.ts';
import { quantityText } from '../../../../discord/widgets/amounts.ts';
import { COLORS } from '../../../../discord/widgets/notice.ts';
import { titleOf } from '../../../../discord/widgets/things.ts';
import { clipped, joined, lines, spaced, type Text } from '../../../../messages/text.ts';
import type { Flow, Stats } from '../../api.ts';
import { say } from '../../messages.ts';
import { ADMIN_LINKS, statsRoute } from '../routes.ts';

const PERIODS_IN_DAYS = [1, 7, 30, 0];

const MOST_CURRENCIES = 6;

type Views = Overview['operationViews'];

function currencyFields({ catalog, flows, held }: Stats, currency: string, views: Views): EmbedField[] {
  const money = (units: number): Text => quantityText(catalog, currency, units);
  const column = (side: keyof Pick<Flow, 'made' | 'spent'>): EmbedField => {
    const sources = flows
      .filter((flow) => flow.currency === currency && flow[side] > 0)
      .sort((a, b) => b[side] - a[side]);
    const total = sources.reduce((sum, flow) => sum + flow[side], 0);
    const parts = sources.map((flow) =>
      say.labelled({ label: views.get(flow.kind)?.inStats ?? flow.kind, value: money(flow[side]) }),
    );
    return {
      name: say[side]({ total: money(total) }),
      value: joined(parts, '\n', 300) || say.emptyList(),
      inline: true,
    };
  };
  const total = held.find((each) => each.currency === currency)?.total ?? 0;
  return [
    { name: titleOf(catalog.get(currency)), value: say.playersHold({ total: money(total) }) },
    column('made'),
    column('spent'),
  ];
}

function marketLine({ catalog, market: { openOrders, byCurrency } }: Stats): Text | undefined {
  if (!catalog.current.market && byCurrency.length === 0) return undefined;
  const turnover = byCurrency.map(({ currency, fills, paid, fees }) =>
    say.marketTurnover({
      count: fills,
      paid: quantityText(catalog, currency, paid),
      fees: quantityText(catalog, currency, fees),
    }),
  );
  return joined([say.openOrders({ count: openOrders }), ...turnover], ' · ', 300);
}

export function statsScreen(stats: Stats, days: number, views: Views): Screen {
  const { catalog, players, active } = stats;
  const inUse = new Set([...stats.flows, ...stats.held].map(({ currency }) => currency));
  const currencies = catalog.things.filter(({ id }) => inUse.has(id));
  const boxes = stats.topBoxes.map(({ box, ...counts }) => say.topBox({ box: titleOf(catalog.get(box)), ...counts }));
  const wishes = stats.topWishes.map(({ thing, wishers }) =>
    say.topWish({ thing: clipped(catalog.get(thing).name, 30), wishers }),
  );
  const hidden = currencies.length - MOST_CURRENCIES;
  return {
    embeds: [
      {
        title: spaced('📊', say.period({ days })),
        description: lines(
          say.players({ players, active }),
          marketLine(stats),
          say.topBoxes(),
          lines(...boxes) || say.noneOpened(),
          wishes.length > 0 && say.topWishes({ things: joined(wishes, ' · ') }),
        ),
        fields: currencies.slice(0, MOST_CURRENCIES).flatMap(({ id }) => currencyFields(stats, id, views)),
        footer: hidden > 0 ? { text: say.currenciesNotShown({ count: hidden }) } : undefined,
        color: COLORS.brand,
      },
    ],
    rows: [
      PERIODS_IN_DAYS.map((each) => ({
        target: statsRoute.to({ days: each }),
        label: say.period({ days: each }),
        disabled: each === days,
      })),
      [ADMIN_LINKS.audit, ADMIN_LINKS.settings],
    ],
  };
}
