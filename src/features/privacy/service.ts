import { storedErasedBy } from '../../engine/game/erasure.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { freshLuck, withLuck } from '../../engine/game/luck.ts';
import { type Erased, rowsAbout } from '../../engine/game/personal-data.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { eraseBefore } from '../../engine/ledger/erase.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Db } from '../../platform/db/database.ts';
import { personalTablesOf, recordsOf } from './stored.ts';

export const erasureOperation = defineOperation<null>('erase', 'none');

export const nothingStored = defineRefusal('nothing-stored');
export const erasureExpired = defineRefusal('erasure-expired');

export const CONFIRM_WITHIN_MINUTES = 15;

/** When the player was asked to confirm, and the account's version then. */
export interface Asked {
  readonly version: number;
  readonly atMs: number;
}

/**
 * `undefined` for someone who has never played but is named in a record, such as an offer made to them. Asking what is
 * stored must not enrol them.
 */
export async function storedPlayer(game: Game, actor: Actor, erasers: readonly Hooks[]): Promise<Player | undefined> {
  const player = await game.findPlayer(actor);
  if (!player && Object.keys(await recordsOf(game.db, actor, erasers)).length === 0) throw nothingStored();
  return player;
}

/** For someone who has never played. It leaves no account behind, so their starting kit is still to come. */
export async function eraseRecords(game: Game, actor: Actor, erasers: readonly Hooks[], asked: Asked): Promise<void> {
  requireRecent(asked, game.clock());
  if (await game.findPlayer(actor)) throw outdated();
  await game.db.transaction((tx) => eraseRecordsOf(tx, { ...actor, version: 0 }, erasers));
}

/** It is an action like any other, so it takes the account's next version and is all done or not at all. */
export async function erasePlayer(game: Game, actor: Actor, erasers: readonly Hooks[], asked: Asked): Promise<void> {
  await game.act(actor, {
    kind: erasureOperation,
    intent: `at-${asked.version}`,
    decide(player) {
      requireRecent(asked, player.now);
      const kept: JsonObject = Object.assign(
        withLuck(freshLuck(game.entropy)),
        storedErasedBy.write(actor.requestId),
        ...erasers.map((eraser) => eraser.keptState?.(player)),
      );
      return {
        outcome: null,
        writes: [
          (tx) => eraseRecordsOf(tx, player, erasers),
          (tx) => eraseBefore(tx, player, player.version + 1, kept),
        ],
      };
    },
  });
  for (const eraser of erasers) eraser.forgetCached?.(game.db, actor.guildId);
}

function requireRecent({ atMs }: Asked, now: Date): void {
  if (now.getTime() - atMs > CONFIRM_WITHIN_MINUTES * 60_000) throw erasureExpired();
}

async function eraseRecordsOf(tx: Db, erased: Erased, erasers: readonly Hooks[]): Promise<void> {
  for (const personal of personalTablesOf(erasers)) {
    const rows = rowsAbout(personal, erased);
    await (personal.erase ? personal.erase(tx, rows, erased) : tx.delete(personal.table).where(rows));
  }
}
