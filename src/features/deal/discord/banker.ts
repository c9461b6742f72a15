import { marked, type Text } from '../../../messages/text.ts';
import type { Position } from '../../../rules/deals/machine.ts';
import { sum } from '../../../rules/deals/table.ts';
import { say } from '../messages.ts';

const LINES = {
  first: [say.bankerCoat(), say.bankerGift(), say.bankerCushion()],
  worried: [say.bankerLuck(), say.bankerWarm(), say.bankerPencil(), say.bankerAccountant()],
  gloating: [say.bankerOhDear(), say.bankerFramed(), say.bankerCork(), say.bankerTalent()],
  last: [say.bankerTelephone(), say.bankerFinalOffer(), say.bankerLastCall()],
  beaten: [say.bankerNeverSpeak(), say.bankerMemory(), say.bankerHoliday()],
  smug: [say.bankerPleasure(), say.bankerComeAgain(), say.bankerChosen()],
  even: [say.bankerDreary()],
};

type Mood = keyof typeof LINES;

/** From the scoreboard alone: the banker knows no more than the player does, so his words give nothing away. */
export function moodAtOffer({ table, opened, left }: Position, round: number): Mood {
  if (round === table.rounds.length) return 'last';
  if (round === 1) return 'first';
  const lost = opened.filter((each) => each.round === round).map(({ amount }) => amount);
  return sum(lost) / lost.length > sum(left) / left.length ? 'gloating' : 'worried';
}

/** The same `turn` gives the same line, so a redrawn board does not change his mind. */
export function bankerSays(mood: Mood, turn: number): Text {
  const lines = LINES[mood];
  return marked('> ', say.bankerQuote({ line: lines[turn % lines.length] as Text }));
}
