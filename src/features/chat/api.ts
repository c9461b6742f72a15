import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { ChatTerms, type Heard } from '../../engine/game/overhearing.ts';
import type { Player } from '../../engine/game/player.ts';
import { type AccountId, accountKey } from '../../engine/ledger/operation.ts';
import { isOverEverywhere } from '../../kernel/calendar.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { add } from '../../kernel/tally.ts';
import { Turns } from '../../platform/turns.ts';
import { chatOperation, decidePay, lastPayOf, nextPayAtMs, storedChatPay } from './rules.ts';

export { chatOperation } from './rules.ts';

const MOST_MEMBERS = 50_000;
/** In one server. Past it, a message is not paid, and the member's next one is looked at. */
const MOST_WAITING = 200;
/** The longest that a member goes without being looked at, in case the catalog changes or they start playing elsewhere. */
const LONGEST_REST_MS = 900_000;

const memoryOf = cachedFor((game: Game) => ({
  terms: new ChatTerms(game, ({ catalog }) => catalog.current.chatIncome),
  /** Until when each member's messages cost nothing. Their account has the last word. */
  resting: new LRUCache<string, number>({ max: MOST_MEMBERS }),
  waiting: new Map<string, number>(),
  // One at a time, so that commands have the database first.
  turns: new Turns(1),
}));

/** Pays for a message if one is due. Only a message that may be paid costs a query. */
export async function payForMessage(game: Game, heard: Heard, stopping: AbortSignal): Promise<void> {
  const { terms, resting, waiting, turns } = memoryOf(game);
  const { guildId } = heard;
  const income = await terms.of(guildId);
  if (!income) return;
  const [member, atMs] = [accountKey(heard), game.clock().getTime()];
  const restMs = (resting.get(member) ?? 0) - atMs;
  if ((restMs > 0 && restMs <= LONGEST_REST_MS) || (waiting.get(guildId) ?? 0) >= MOST_WAITING) return;

  const restUntil = (untilMs: number): unknown => resting.set(member, Math.min(untilMs, atMs + LONGEST_REST_MS));
  restUntil(atMs + income.seconds * 1_000);
  add(waiting, guildId, 1);
  try {
    const player = await turns.take(guildId, async () => (stopping.aborted ? undefined : pay(game, heard, atMs)));
    restUntil((player && nextPayAtMs(player)) ?? Number.POSITIVE_INFINITY);
  } catch (error) {
    // Another process has paid them, or they can hold no more.
    if (!(error instanceof Refusal)) throw error;
  } finally {
    add(waiting, guildId, -1);
    if (waiting.get(guildId) === 0) waiting.delete(guildId);
  }
}

/** The player afterwards, paid or not. `undefined` for a member who has never played. */
async function pay(game: Game, { guildId, userId, messageId }: Heard, atMs: number): Promise<Player | undefined> {
  const player = await game.findPlayer({ guildId, userId });
  if (!player || (nextPayAtMs(player) ?? Number.POSITIVE_INFINITY) > atMs) return player;
  const actor = { guildId, userId, requestId: messageId, roleIds: [] };
  return (await game.act(actor, { kind: chatOperation, decide: (latest) => decidePay(latest, atMs) })).player;
}

/** After an interaction, which may have been a member's first or have changed the catalog. */
export function rereadChatTerms(game: Game, account: AccountId): void {
  const { terms, resting } = memoryOf(game);
  terms.forget(account.guildId);
  resting.delete(accountKey(account));
}

export const hooks: Hooks = {
  keptState(player) {
    const last = lastPayOf(player);
    return last && !isOverEverywhere(last.day, player.now) ? storedChatPay.write(last) : {};
  },
};
