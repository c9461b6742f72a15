import type { APIEmbed } from 'discord.js';
import type { Catalog } from '../../../catalog/catalog.ts';
import { counted, lines } from '../../../discord/legacy/text.ts';
import type { Button, Row, Screen } from '../../../discord/screens/screen.ts';
import type { Phase } from '../../../rules/deals/machine.ts';
import { bankerSays, moodAtOffer } from '../banker.ts';
import type { Showing } from '../play-rules.ts';
import { dealAnswerRoute, noDealAnswerRoute, openCaseRoute } from './routes.ts';
import { caseNumbers, heading, inRows, type Money, moneyAt, offerHistory, STAGE_COLORS, scoreboard } from './stage.ts';

const MOST_BUTTONS = 25;

type Scene = Pick<APIEmbed, 'title' | 'description' | 'color'> & { readonly rows: readonly Row[] };

export function boardScreen(catalog: Catalog, playerName: string, showing: Showing): Screen {
  const { position, commitment } = showing;
  const { table, phase } = position;
  if (phase.name !== 'opening' && phase.name !== 'offer') throw new Error(`A live game cannot be ${phase.name}`);
  const money = moneyAt(catalog, table);
  const { rows, ...scene } =
    phase.name === 'offer' ? offerScene(showing, phase, money) : casesScene(showing, phase, money);
  return {
    embeds: [
      {
        ...heading(catalog, table, playerName),
        ...scene,
        fields: [...scoreboard(position, money), ...offerHistory(position, money)],
        footer: { text: `Commitment: ${commitment}` },
      },
    ],
    rows,
    audience: 'channel',
  };
}

function reveals({ position }: Showing, round: number, money: Money): string[] {
  return position.opened
    .filter((each) => each.round === round)
    .map(({ number, amount }) => `Case ${number} held **${money(amount)}**.`);
}

function casesScene(showing: Showing, { round, toOpen }: Extract<Phase, { name: 'opening' }>, money: Money): Scene {
  const { game, step, position } = showing;
  const { table, own, opened, offers } = position;
  const revealed = reveals(showing, round, money);
  const refused = offers.at(-1);
  // Every case keeps its place, except that among 26 the player's own gives up its button.
  const numbers = caseNumbers(table).filter((number) => number !== own || table.cases.length <= MOST_BUTTONS);
  const buttons = numbers.map((number): Button => {
    const button = { target: openCaseRoute.to({ game, step, number }), label: String(number) };
    if (number === own) return { ...button, style: 'success', disabled: true };
    const isOpen = opened.some((each) => each.number === number);
    return isOpen ? { ...button, disabled: true } : { ...button, style: 'primary' };
  });
  return {
    title: `💼 Round ${round} of ${table.rounds.length}`,
    description: lines(
      revealed.length === 0 && refused !== undefined && `**No deal!** You turned down ${money(refused)}.`,
      ...revealed,
      `### Open ${counted(toOpen, revealed.length > 0 ? 'more case' : 'case')}`,
      `Your case is number **${own}**.`,
    ),
    color: STAGE_COLORS.cases,
    rows: inRows(buttons),
  };
}

function offerScene(showing: Showing, { round, offer }: Extract<Phase, { name: 'offer' }>, money: Money): Scene {
  const { game, step, position } = showing;
  const { table, own, left } = position;
  return {
    title: `☎️ The banker calls · Round ${round} of ${table.rounds.length}`,
    description: lines(
      ...reveals(showing, round, money),
      `## Offer: ${money(offer)}`,
      bankerSays(moodAtOffer(position, round), game + round),
      round === table.rounds.length
        ? `This is his last offer. Refuse it, and you win what is in your case, number **${own}**.`
        : `Your case, number **${own}**, is one of ${left.length} still closed. Deal, or no deal?`,
    ),
    color: STAGE_COLORS.banker,
    rows: [
      [
        { target: dealAnswerRoute.to({ game, step }), label: 'Deal', emoji: '🤝', style: 'success' },
        { target: noDealAnswerRoute.to({ game, step }), label: 'No Deal', emoji: '✋', style: 'danger' },
      ],
    ],
  };
}
