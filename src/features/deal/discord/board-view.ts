import type { Catalog } from '../../../catalog/catalog.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Embed, Row, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { figure, lines, marked, type Text } from '../../../messages/text.ts';
import type { Phase } from '../../../rules/deals/machine.ts';
import type { GameState, VisibleGame } from '../api.ts';
import { say } from '../messages.ts';
import { bankerSays, moodAtOffer } from './banker.ts';
import { endingScreen } from './ending-view.ts';
import { caseNumbers, DEAL_COLORS, heading, inRows, type Money, moneyAt, offerHistory, scoreboard } from './parts.ts';

export const openCaseRoute = defineRoute(
  'deal-open',
  { game: 'number', step: 'number', number: 'number' },
  { commits: true },
);
export const dealAnswerRoute = defineRoute('deal-yes', { game: 'number', step: 'number' }, { commits: true });
export const noDealAnswerRoute = defineRoute('deal-no', { game: 'number', step: 'number' }, { commits: true });

const MOST_BUTTONS = 25;

/** What the player is asked to do next. */
type Prompt = Pick<Embed, 'title' | 'description' | 'color'> & { readonly rows: readonly Row[] };

export function gameScreen({ player: { catalog }, live, end }: GameState, playerName: string): Screen {
  if (live) return boardScreen(catalog, playerName, live);
  if (end) return { ...endingScreen(catalog, playerName, end), audience: 'channel' };
  return notice(say.noRecord(), LINKS.deal);
}

function boardScreen(catalog: Catalog, playerName: string, live: VisibleGame): Screen {
  const { position, commitment } = live;
  const { table, phase } = position;
  if (phase.name !== 'opening' && phase.name !== 'offer') throw new Error(`A live game cannot be ${phase.name}`);
  const money = moneyAt(catalog, table);
  const { rows, ...prompt } =
    phase.name === 'offer' ? offerPrompt(live, phase, money) : casesPrompt(live, phase, money);
  return {
    embeds: [
      {
        ...heading(catalog, table, playerName),
        ...prompt,
        fields: [...scoreboard(position, money), ...offerHistory(position, money)],
        footer: { text: say.commitment({ commitment }) },
      },
    ],
    rows,
    audience: 'channel',
  };
}

function reveals({ position }: VisibleGame, round: number, money: Money): Text[] {
  return position.opened
    .filter((each) => each.round === round)
    .map(({ number, amount }) => say.caseHeld({ number, amount: money(amount) }));
}

function casesPrompt(live: VisibleGame, { round, toOpen }: Extract<Phase, { name: 'opening' }>, money: Money): Prompt {
  const { game, step, position } = live;
  const { table, own, opened, offers } = position;
  const revealed = reveals(live, round, money);
  const refused = offers.at(-1);
  // Every case keeps its place, except that among 26 the player's own gives up its button.
  const numbers = caseNumbers(table).filter((number) => number !== own || table.cases.length <= MOST_BUTTONS);
  const buttons = numbers.map((number): Button => {
    const button = { target: openCaseRoute.to({ game, step, number }), label: figure(number) };
    if (number === own) return { ...button, style: 'success', disabled: true };
    const isOpen = opened.some((each) => each.number === number);
    return isOpen ? { ...button, disabled: true } : { ...button, style: 'primary' };
  });
  return {
    title: say.roundTitle({ round, rounds: table.rounds.length }),
    description: lines(
      revealed.length === 0 && refused !== undefined && say.turnedDown({ offer: money(refused) }),
      ...revealed,
      marked('### ', (revealed.length > 0 ? say.openMoreCases : say.openCases)({ count: toOpen })),
      say.ownCase({ own: own as number }),
    ),
    color: DEAL_COLORS.cases,
    rows: inRows(buttons),
  };
}

function offerPrompt(live: VisibleGame, { round, offer }: Extract<Phase, { name: 'offer' }>, money: Money): Prompt {
  const { game, step, position } = live;
  const own = position.own as number;
  const rounds = position.table.rounds.length;
  return {
    title: say.offerTitle({ round, rounds }),
    description: lines(
      ...reveals(live, round, money),
      marked('## ', say.offer({ offer: money(offer) })),
      bankerSays(moodAtOffer(position, round), game + round),
      round === rounds ? say.lastOffer({ own }) : say.dealOrNoDeal({ own, closed: position.left.length }),
    ),
    color: DEAL_COLORS.banker,
    rows: [
      [
        { target: dealAnswerRoute.to({ game, step }), label: say.deal(), emoji: '🤝', style: 'success' },
        { target: noDealAnswerRoute.to({ game, step }), label: say.noDeal(), emoji: '✋', style: 'danger' },
      ],
    ],
  };
}
