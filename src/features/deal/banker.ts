import type { Position } from '../../rules/deals/machine.ts';
import { sum } from '../../rules/deals/table.ts';

const LINES = {
  first: [
    'I have not even taken my coat off. Take this and we can both go home.',
    'A small gift, to mark the start of a long and disappointing friendship.',
    'I found this behind a cushion. It could be yours.',
  ],
  worried: [
    'That was luck. I do not pay for luck. Well, not much.',
    'Is it warm in here? Somebody open a window.',
    'I am perfectly calm. The pencil was already broken.',
    'My accountant has asked to lie down.',
  ],
  gloating: [
    'Oh dear. Oh dear, oh dear. Do that again.',
    'I shall have that case framed for my office.',
    'Forgive the noise. That was a cork.',
    'You have a rare talent, and I am its chief beneficiary.',
  ],
  last: [
    'Two cases, one telephone. I shall not ring again.',
    'My final offer. How well do you know that case?',
    'Last call. One of us will not sleep tonight.',
  ],
  beaten: ['We shall never speak of this.', 'Enjoy it. I have a long memory.', 'That was my holiday money.'],
  smug: ['A pleasure doing business with you.', 'Do come again. Bring friends.', 'I could not have chosen better.'],
  even: ['Nobody wins. How very dreary.'],
} as const;

export type Mood = keyof typeof LINES;

/** From the scoreboard alone: the banker knows no more than the player does, so his words give nothing away. */
export function moodAtOffer({ table, opened, left }: Position, round: number): Mood {
  if (round === table.rounds.length) return 'last';
  if (round === 1) return 'first';
  const lost = opened.filter((each) => each.round === round).map(({ amount }) => amount);
  return sum(lost) / lost.length > sum(left) / left.length ? 'gloating' : 'worried';
}

/** The same `turn` gives the same line, so a redrawn board does not change his mind. */
export function bankerSays(mood: Mood, turn: number): string {
  const lines = LINES[mood];
  return `> 🎩 *“${lines[turn % lines.length]}”*`;
}
