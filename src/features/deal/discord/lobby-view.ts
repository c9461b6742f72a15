import { refOf } from '../../../catalog/catalog.ts';
import type { Deal } from '../../../catalog/model.ts';
import { bundle, bundleText } from '../../../discord/legacy/amounts.ts';
import { pageOf, pager } from '../../../discord/legacy/paging.ts';
import { counted, grouped, lines, plain } from '../../../discord/legacy/text.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import type { Player } from '../../../engine/game/player.ts';
import { startOf } from '../../../rules/deals/machine.ts';
import type { DealTable } from '../../../rules/deals/table.ts';
import { gamesLeft, type Terms } from '../start-rules.ts';
import { keepCaseRoute, lobbyRoute, pickTableRoute, tablesRoute } from './routes.ts';
import { caseNumbers, heading, inRows, moneyAt, STAGE_COLORS, scoreboard } from './stage.ts';

/** Four rows, which leaves one for the remaining cases and the other tables. */
const CASES_ON_PAGE = 20;
const MOST_TABLE_BUTTONS = 3;
const TABLES_ON_PAGE = 25;

export function lobbyScreen(player: Player, playerName: string, terms: Terms, wantedPage: number): Screen {
  const { deal, commitment, fingerprint } = terms;
  const { catalog } = player;
  const { table } = deal;
  const ref = refOf(deal.id);
  const page = pageOf(caseNumbers(table), wantedPage, CASES_ON_PAGE);
  const cases = page.entries.map(
    (own): Button => ({
      target: keepCaseRoute.to({ own, fingerprint, table: ref }),
      label: String(own),
      style: 'primary',
    }),
  );
  const turnPage = page.count > 1 && {
    target: lobbyRoute.to({ page: 1 - page.number, table: ref }),
    label: page.number === 0 ? `Cases ${CASES_ON_PAGE + 1}–${table.cases.length}` : `Cases 1–${CASES_ON_PAGE}`,
  };
  const description = lines(
    deal.description && `*${plain(deal.description.replace(/\s+/g, ' '))}*`,
    deal.fee.isEmpty
      ? '**Choose your case** to start. It is **free** to play.'
      : `**Choose your case** to pay the fee of **${bundle(catalog, deal.fee)}** and start. It is never refunded.`,
    deal.perDay !== undefined &&
      `Games left today: **${grouped(gamesLeft(player, deal))}** of ${grouped(deal.perDay)}.`,
    '',
    ...rules(table),
  );
  return {
    embeds: [
      {
        ...heading(catalog, table, playerName),
        title: `${deal.emoji ?? '💼'} Deal or No Deal`,
        description,
        fields: scoreboard(startOf(table), moneyAt(catalog, table)),
        thumbnail: deal.image === undefined ? undefined : { url: deal.image },
        footer: { text: `The cases are already sealed. Commitment: ${commitment}` },
        color: STAGE_COLORS.cases,
      },
    ],
    rows: [...inRows(cases), [turnPage, ...otherTables(player, deal)]],
    audience: 'channel',
  };
}

function rules({ cases, rounds, banker }: DealTable): string[] {
  const pace = rounds.every((count) => count === 1) ? 'one at a time' : `in rounds of ${rounds.join(', ')}`;
  const share =
    'percents' in banker
      ? `${banker.percents
          .slice(0, rounds.length)
          .map((percent) => `${percent}%`)
          .join(', ')}, round by round`
      : `the round's number ÷ ${banker.divisor}`;
  return [
    `These ${cases.length} amounts are shuffled into the cases. Keep one, and open the others ${pace}.`,
    'After each round the banker calls. **Deal** takes his offer; **No Deal** plays on.',
    'Refuse his last offer, and you win what is in your own case.',
    `-# An offer is the mean of the closed cases × ${share}.`,
  ];
}

/** Buttons to the other tables at which the player has a game left today. */
export function otherTables(player: Player, shown: Deal): Button[] {
  const others = player.catalog.current.deals.filter((deal) => deal.id !== shown.id && gamesLeft(player, deal) > 0);
  if (others.length > MOST_TABLE_BUTTONS) return [{ target: tablesRoute.to({ page: 0 }), label: 'Other tables' }];
  return others.map(({ id, name, emoji = '💼' }) => ({
    target: lobbyRoute.to({ page: 0, table: refOf(id) }),
    label: name,
    emoji,
  }));
}

/** `9 cases · $5.00`, as plain text. */
export function tableNote({ catalog }: Player, { table, fee, perDay }: Deal): string {
  const daily = perDay === undefined ? '' : ` · ${grouped(perDay)} a day`;
  return `${counted(table.cases.length, 'case')} · ${bundleText(catalog, fee, 'free')}${daily}`;
}

export function tablesScreen(player: Player, wantedPage: number): Screen {
  const page = pageOf(player.catalog.current.deals, wantedPage, TABLES_ON_PAGE);
  const choices = page.entries.map((deal) => ({
    value: refOf(deal.id),
    label: deal.name,
    description: tableNote(player, deal),
    emoji: deal.emoji,
  }));
  return {
    embeds: [{ title: '💼 Deal or No Deal', description: 'Which table will it be?', color: STAGE_COLORS.cases }],
    rows: [
      { target: pickTableRoute.to({}), placeholder: 'Choose a table…', choices },
      pager(page, (number) => tablesRoute.to({ page: number })),
    ],
  };
}
