import { storedErasedBy } from '../../engine/game/erasure.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { freshLuck, withLuck } from '../../engine/game/luck.ts';
import { type Erased, rowsAbout } from '../../engine/game/personal-data.ts';
import type { Actor } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { eraseBefore } from '../../engine/ledger/erase.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { isFromWrongClock } from '../../kernel/calendar.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Db } from '../../platform/db/database.ts';
import { personalTablesOf, storedPlayer } from './records.ts';

export const erasureOperation = defineOperation<null>('erase', 'none');

export const erasureExpired = defineRefusal('erasure-expired');

export const CONFIRM_WITHIN_MINUTES = 15;

/** When the player was asked to confirm, and the account's version then. */
export interface Asked {
  readonly version: number;
  readonly atMs: number;
}

export function hasPlayed({ version }: Asked): boolean {
  return version > 0;
}

/** The first of two steps. `erase` takes what this returns. */
export async function askToErase(game: Game, actor: Actor): Promise<Asked> {
  const player = await storedPlayer(game, actor);
  return { version: player?.version ?? 0, atMs: game.clock().getTime() };
}

export function erase(game: Game, actor: Actor, asked: Asked): Promise<void> {
  return (hasPlayed(asked) ? erasePlayer : eraseRecords)(game, actor, asked);
}

/** For someone who has never played. It leaves no account behind, so their starting kit is still to come. */
async function eraseRecords(game: Game, actor: Actor, asked: Asked): Promise<void> {
  requireRecent(asked, game.clock());
  if (await game.findPlayer(actor)) throw outdated();
  await game.db.transaction(async (tx) => {
    await holdServer(tx, actor.guildId);
    await eraseRecordsOf(tx, { ...actor, version: 0 }, game.hooks);
  });
}

/** It is an action like any other, so it takes the account's next version and is all done or not at all. */
async function erasePlayer(game: Game, actor: Actor, asked: Asked): Promise<void> {
  await game.act(actor, {
    kind: erasureOperation,
    intent: `at-${asked.version}`,
    decide(player) {
      requireRecent(asked, player.now);
      const kept: JsonObject = Object.assign(
        withLuck(freshLuck(game.entropy)),
        storedErasedBy.write(actor.requestId),
        ...game.hooks.map(({ keptState }) => keptState?.(player)),
      );
      return {
        outcome: null,
        writes: [
          (tx) => eraseRecordsOf(tx, player, game.hooks),
          (tx) => eraseBefore(tx, player, player.version + 1, kept),
        ],
      };
    },
  });
}

function requireRecent({ atMs }: Asked, now: Date): void {
  if (now.getTime() - atMs > CONFIRM_WITHIN_MINUTES * 60_000 || isFromWrongClock(atMs, now)) throw erasureExpired();
}

async function eraseRecordsOf(tx: Db, erased: Erased, hooks: readonly Hooks[]): Promise<void> {
  for (const personal of personalTablesOf(hooks)) {
    const rows = rowsAbout(personal, erased);
    await (personal.erase ? personal.erase(tx, rows, erased) : tx.delete(personal.table).where(rows));
  }
}
