import type { Decision } from '../../engine/game/action.ts';
import { storedErasedBy } from '../../engine/game/erasure.ts';
import { type Player, timeZoneSetting, today } from '../../engine/game/player.ts';
import { receive } from '../../engine/game/receiving.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { type Day, isFromWrongClock, startOfDay } from '../../kernel/calendar.ts';

type Paid = { readonly day: Day; readonly times: number; readonly atMs: number };

/** Its entries say what it paid, and nothing says where or what the member wrote. */
export const chatOperation = defineOperation<null>('chat', 'none');
export const storedChatPay = defineStored<Paid | null>('chatPay', null);

export function lastPayOf({ state, now }: Player): Paid | null {
  const paid = storedChatPay.read(state);
  return paid && !isFromWrongClock(paid.atMs, now) ? paid : null;
}

/** From when a message of theirs is paid. `undefined` if none is: one who deleted their data has to play again first. */
export function nextPayAtMs(player: Player): number | undefined {
  const income = player.catalog.current.chatIncome;
  const hasLeftTheGame = storedErasedBy.read(player.state) !== null && player.everHeld.size === 0;
  if (!income || income.give.isEmpty || hasLeftTheGame) return undefined;
  const last = lastPayOf(player);
  if (!last) return 0;
  const rested = last.atMs + income.seconds * 1_000;
  if (last.times < income.perDay) return rested;
  return Math.max(rested, startOfDay(last.day + 1, timeZoneSetting.read(player.settings)).getTime());
}

/** `atMs` is when the message was heard. */
export function decidePay(player: Player, atMs: number): Decision<null> {
  const [income, nextAtMs] = [player.catalog.current.chatIncome, nextPayAtMs(player)];
  if (!income || nextAtMs === undefined || nextAtMs > atMs) throw outdated();
  const [day, last] = [today(player), lastPayOf(player)];
  // Not "a different day": moving the server's time zone west must not start the count again.
  const counted = last && last.day >= day ? { day: last.day, times: last.times + 1 } : { day, times: 1 };
  return { gain: receive(player, income.give).gain, state: storedChatPay.write({ ...counted, atMs }), outcome: null };
}
