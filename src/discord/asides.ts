import type { Thing } from '../catalog/model.ts';
import type { Game } from '../engine/game/game.ts';
import type { Player } from '../engine/game/player.ts';
import type { Operation } from '../engine/ledger/operation.ts';
import { clipped, joined, type Text } from '../messages/text.ts';
import type { Button, Screen } from './screens/screen.ts';

/** What one feature has to say under another's answer. */
export interface Aside {
  readonly line?: Text | false;
  readonly button?: Button | false;
}

/** An operation, and its player: as it left them or, when its answer is drawn again, as they are now. */
export interface Occasion {
  readonly operation: Operation;
  readonly player: Player;
}

/** It is asked about every answer that takes asides, so it reads nothing and is quick to return `undefined`. */
export type AsideSource = (occasion: Occasion) => Aside | undefined;

/** A thing whose card is shown, and the player who asked for it. */
export interface ShownCard {
  readonly player: Player;
  readonly thing: Thing;
}

/** It is asked once for each `/card`, so it may read the database. */
export type CardAsideSource = (card: ShownCard, game: Game) => Aside | undefined | Promise<Aside | undefined>;

const LONGEST_ASIDE = 500;
const MOST_IN_A_ROW = 5;

/** The screen with every feature's aside: their lines in a last embed, and their buttons in a last row. */
export function withAsides(screen: Screen, sources: readonly AsideSource[], occasion: Occasion): Screen {
  const asides = sources.flatMap((source) => source(occasion) ?? []);
  return including(screen, asides);
}

/** `withAsides` for a thing's card. */
export async function withCardAsides(
  screen: Screen,
  sources: readonly CardAsideSource[],
  card: ShownCard,
  game: Game,
): Promise<Screen> {
  const answers = await Promise.all(sources.map((source) => source(card, game)));
  const asides = answers.flatMap((aside) => aside ?? []);
  return including(screen, asides);
}

function including(screen: Screen, asides: readonly Aside[]): Screen {
  if (asides.length === 0) return screen;
  const description = joined(
    asides.flatMap(({ line }) => (line ? [clipped(line, LONGEST_ASIDE)] : [])),
    '\n',
  );
  const buttons = asides.flatMap(({ button }) => button || []).slice(0, MOST_IN_A_ROW);
  return {
    ...screen,
    embeds: description ? [...screen.embeds, { description, color: screen.embeds[0]?.color }] : screen.embeds,
    rows: [...(screen.rows ?? []), buttons],
  };
}
