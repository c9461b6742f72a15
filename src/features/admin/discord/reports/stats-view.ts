import type { APIEmbedField } from 'discord.js';
import type { Catalog } from '../../../../catalog/catalog.ts';
import { quantityText } from '../../../../discord/legacy/amounts.ts';
import { counted, grouped, lines, listed, plain } from '../../../../discord/legacy/text.ts';
import { titleOf } from '../../../../discord/legacy/things.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { COLORS } from '../../../../discord/widgets/notice.ts';
import type { Flow, Stats } from '../../reports/stats.ts';
import { ADMIN_LINKS, statsRoute } from '../routes.ts';

const PERIODS = new Map([
  [1, 'Last 24 hours'],
  [7, 'Last 7 days'],
  [30, 'Last 30 days'],
  [0, 'All time'],
]);

const MOST_CURRENCIES = 6;

/** By operation kind. Any other goes by its own name. */
const SOURCES = new Map([
  ['start', 'Starting kits'],
  ['daily', 'Dailies'],
  ['checkout', 'Purchases'],
  ['open', 'Openings'],
  ['sell', 'Sales'],
  ['use', 'Consumables'],
  ['topup', 'Top-ups'],
  ['deal-start', 'Deal fees'],
  ['deal-end', 'Deal winnings'],
  ['trade', 'Trades'],
  ['grant', 'Admin grants'],
  ['take', 'Admin takes'],
  ['undo', 'Undos'],
]);

function currencyFields(catalog: Catalog, currency: string, { flows, held }: Stats): APIEmbedField[] {
  const money = (units: number): string => plain(quantityText(catalog, currency, units));
  const column = (side: keyof Pick<Flow, 'made' | 'spent'>, name: string): APIEmbedField => {
    const sources = flows
      .filter((flow) => flow.currency === currency && flow[side] > 0)
      .sort((a, b) => b[side] - a[side]);
    const total = sources.reduce((sum, flow) => sum + flow[side], 0);
    const parts = sources.map((flow) => `${SOURCES.get(flow.kind) ?? flow.kind}: ${money(flow[side])}`);
    return { name: `${name} ${money(total)}`, value: listed(parts, '\n', 300) || 'None', inline: true };
  };
  const total = held.find((each) => each.currency === currency)?.total ?? 0;
  return [
    { name: titleOf(catalog.get(currency)), value: `Players hold ${money(total)}` },
    column('made', 'Made'),
    column('spent', 'Spent'),
  ];
}

export function statsScreen(catalog: Catalog, stats: Stats, days: number): Screen {
  const inUse = new Set([...stats.flows, ...stats.held].map(({ currency }) => currency));
  const currencies = catalog.things.filter(({ id }) => inUse.has(id));
  const boxes = stats.topBoxes.map(
    ({ box, opened, players }) =>
      `${titleOf(catalog.get(box))}: ${grouped(opened)} opened by ${counted(players, 'player')}`,
  );
  const hidden = currencies.length - MOST_CURRENCIES;
  return {
    embeds: [
      {
        title: `📊 ${PERIODS.get(days)}`,
        description: lines(
          `${counted(stats.players, 'player')}, ${grouped(stats.active)} active.`,
          '### Top boxes',
          boxes.join('\n') || 'None opened.',
        ),
        fields: currencies.slice(0, MOST_CURRENCIES).flatMap(({ id }) => currencyFields(catalog, id, stats)),
        footer: hidden > 0 ? { text: `Not shown: ${counted(hidden, 'more currency', 'more currencies')}` } : undefined,
        color: COLORS.brand,
      },
    ],
    rows: [
      [...PERIODS].map(([each, label]) => ({ target: statsRoute.to({ days: each }), label, disabled: each === days })),
      [ADMIN_LINKS.audit, ADMIN_LINKS.settings],
    ],
  };
}
