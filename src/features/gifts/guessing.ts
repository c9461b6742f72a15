import { and, eq, type SQL } from 'drizzle-orm';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { accounts } from '../../engine/ledger/tables.ts';
import type { Progress, TaskId } from '../../engine/outbox/task.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { isFromWrongClock, laterBy } from '../../kernel/calendar.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { Gift } from './rules.ts';
import { foldCode, tooManyWrongCodes, wrongCode } from './rules.ts';
import { findCode } from './store.ts';
import { wrongCodes } from './tables.ts';

/** Deletes the wrong code whose request id is its key. */
export const wrongCodeExpiryTask = defineTask('wrong-code-expiry');

const COUNTS_FOR_MS = LIMITS.wrongCodeMinutes * 60_000;

/** The code that a player typed. One who has guessed too often is told nothing of it, right or wrong. */
export async function guessCode(game: Game, actor: Actor, typed: string): Promise<Gift> {
  const { guildId, userId, requestId } = actor;
  const { now } = await game.player(actor);
  const theirsIn = (table: typeof accounts | typeof wrongCodes): SQL | undefined =>
    and(eq(table.guildId, guildId), eq(table.userId, userId));

  const { gift, wrongBefore } = await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) throw outdated();
    // Guesses that are sent together take turns, so each is counted before the next is looked at.
    await tx.select({ userId: accounts.userId }).from(accounts).where(theirsIn(accounts)).for('no key update');
    const wrong = await tx.select().from(wrongCodes).where(theirsIn(wrongCodes)).orderBy(wrongCodes.at);
    const lapses = wrong
      .filter(({ at }) => !isFromWrongClock(at.getTime(), now))
      .map(({ at }) => laterBy(at, COUNTS_FOR_MS))
      .filter((lapse) => lapse > now);
    const until = lapses.at(-LIMITS.wrongCodes);
    if (until) throw tooManyWrongCodes({ until });

    const found = await findCode(tx, guildId, foldCode(typed));
    if (!found) {
      await tx.insert(wrongCodes).values({ guildId, userId, requestId, at: now }).onConflictDoNothing();
      const dueAt = laterBy(now, COUNTS_FOR_MS);
      await game.outbox.add(tx, wrongCodeExpiryTask({ guildId, key: requestId, payload: {}, dueAt }));
    }
    return { gift: found, wrongBefore: lapses.length };
  });
  // Thrown only now, as it would have rolled the count back.
  if (!gift) throw wrongCode({ triesLeft: LIMITS.wrongCodes - wrongBefore - 1 });
  return gift;
}

export async function forgetWrongCode({ db }: Game, { guildId, key }: TaskId): Promise<Progress> {
  await db.delete(wrongCodes).where(and(eq(wrongCodes.guildId, guildId), eq(wrongCodes.requestId, key)));
  return 'done';
}
