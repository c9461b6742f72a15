import { refOf } from '../../../catalog/catalog.ts';
import type { Deal } from '../../../catalog/model.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { bundleText, costText } from '../../../discord/widgets/amounts.ts';
import { pageOf, pager } from '../../../discord/widgets/paging.ts';
import type { Player } from '../../../engine/game/player.ts';
import { figure, joined, lines, markup, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { startOf } from '../../../rules/deals/machine.ts';
import type { DealTable } from '../../../rules/deals/table.ts';
import { gamesLeft, type Lobby } from '../api.ts';
import { say } from '../messages.ts';
import { caseNumbers, caseRange, DEAL_COLORS, heading, inRows, moneyAt, scoreboard } from './parts.ts';

export const lobbyRoute = defineRoute('deal-lobby', { page: 'number', table: 'text' });
export const tablesRoute = defineRoute('deal-tables', { page: 'number' });
export const pickTableRoute = defineRoute('deal-table', {});
export const keepCaseRoute = defineRoute(
  'deal-keep',
  { own: 'number', fingerprint: 'text', table: 'text' },
  { commits: true },
);

/** Four rows, which leaves one for the remaining cases and the other tables. */
const CASES_ON_PAGE = 20;
const MOST_TABLE_BUTTONS = 3;
const TABLES_ON_PAGE = 25;

export function lobbyScreen({ player, terms }: Lobby, playerName: string, wantedPage = 0): Screen {
  const { deal, commitment, fingerprint } = terms;
  const { catalog } = player;
  const { table, perDay } = deal;
  const ref = refOf(deal.id);
  const page = pageOf(caseNumbers(table), wantedPage, CASES_ON_PAGE);
  const cases = page.entries.map(
    (own): Button => ({
      target: keepCaseRoute.to({ own, fingerprint, table: ref }),
      label: figure(own),
      style: 'primary',
    }),
  );
  const turnPage = page.count > 1 && {
    target: lobbyRoute.to({ page: 1 - page.number, table: ref }),
    label: page.number === 0 ? caseRange(CASES_ON_PAGE + 1, table.cases.length) : caseRange(1, CASES_ON_PAGE),
  };
  const description = lines(
    deal.description && smallPrint(deal.description.replace(/\s+/g, ' ')),
    deal.fee.isEmpty ? say.startFree() : say.startForFee({ fee: bundleText(catalog, deal.fee) }),
    perDay !== undefined && say.gamesLeft({ left: gamesLeft(player, deal), perDay }),
    '',
    rules(table),
  );
  return {
    embeds: [
      {
        ...heading(catalog, table, playerName),
        title: spaced(markup(deal.emoji ?? '💼'), say.title()),
        description,
        fields: scoreboard(startOf(table), moneyAt(catalog, table)),
        thumbnail: deal.image === undefined ? undefined : { url: deal.image },
        footer: { text: say.sealed({ commitment }) },
        color: DEAL_COLORS.cases,
      },
    ],
    rows: [...inRows(cases), [turnPage, ...otherTables(player, deal)]],
    audience: 'channel',
  };
}

function rules(table: DealTable): Text {
  const count = table.cases.length;
  const rounds = table.rounds.map((opened) => figure(opened));
  const opening = table.rounds.every((opened) => opened === 1)
    ? say.openSingly({ count })
    : say.openInRounds({ count, rounds: joined(rounds, ', ') });
  return lines(
    spaced('💼', opening),
    spaced('☎️', say.bankerRule()),
    spaced('🏁', say.lastOfferRule()),
    smallPrint(offerRule(table)),
  );
}

function offerRule({ rounds, banker }: DealTable): Text {
  const exactly = (decimal: string, options?: Intl.NumberFormatOptions): Text =>
    figure(decimal as `${number}`, { ...options, maximumFractionDigits: 20 });
  if ('divisor' in banker) return say.offerByDivisor({ divisor: exactly(banker.divisor) });
  const percents = banker.percents
    .slice(0, rounds.length)
    .map((percent) => exactly(percent, { style: 'unit', unit: 'percent' }));
  return say.offerByPercents({ percents: joined(percents, ', ') });
}

/** Buttons to the other tables at which the player has a game left today. */
export function otherTables(player: Player, shown: Deal): Button[] {
  const others = player.catalog.current.deals.filter((deal) => deal.id !== shown.id && gamesLeft(player, deal) > 0);
  if (others.length > MOST_TABLE_BUTTONS) return [{ target: tablesRoute.to({ page: 0 }), label: say.otherTables() }];
  return others.map(({ id, name, emoji = '💼' }) => ({
    target: lobbyRoute.to({ page: 0, table: refOf(id) }),
    label: name,
    emoji,
  }));
}

/** `9 cases · $5.00` */
export function tableNote({ catalog }: Player, { table, fee, perDay }: Deal): Text {
  const daily = perDay !== undefined && say.gamesADay({ count: perDay });
  return joined([say.caseCount({ count: table.cases.length }), costText(catalog, fee), daily], ' · ');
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
    embeds: [{ title: spaced('💼', say.title()), description: say.whichTable(), color: DEAL_COLORS.cases }],
    rows: [
      { target: pickTableRoute.to({}), placeholder: say.chooseTable(), choices },
      pager(page, (number) => tablesRoute.to({ page: number })),
    ],
  };
}
