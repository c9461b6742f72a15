import type { JsonObject } from '../../core/json.ts';
import { defineRefusal } from '../../core/refusal.ts';
import type { Db } from '../../db/database.ts';
import { erasedBySlice } from '../../game/erasure.ts';
import type { Game } from '../../game/game.ts';
import { freshLuck, withLuck } from '../../game/luck.ts';
import { type Eraser, rowsAbout } from '../../game/personal-data.ts';
import type { Actor, Player } from '../../game/player.ts';
import { eraseBefore } from '../../ledger/erase.ts';
import { defineOperation } from '../../ledger/operation.ts';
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

/** Asking what is stored must not itself store a stranger. */
export async function storedPlayer(game: Game, actor: Actor, erasers: readonly Eraser[]): Promise<Player> {
  const player = await game.findPlayer(actor);
  if (player) return player;
  if (Object.keys(await recordsOf(game.db, actor, erasers)).length === 0) throw nothingStored();
  return game.player(actor);
}

/** It is an action like any other, so it takes the account's next version and is all done or not at all. */
export async function erasePlayer(game: Game, actor: Actor, erasers: readonly Eraser[], asked: Asked): Promise<void> {
  await game.act(actor, {
    kind: erasureOperation,
    intent: `at-${asked.version}`,
    decide(player) {
      if (player.now.getTime() - asked.atMs > CONFIRM_WITHIN_MINUTES * 60_000) throw erasureExpired();
      const kept: JsonObject = Object.assign(
        withLuck(freshLuck(game.entropy)),
        erasedBySlice.write(actor.requestId),
        ...erasers.map((eraser) => eraser.keptState?.(player)),
      );
      return { outcome: null, alongside: (tx) => eraseRows(tx, player, erasers, kept) };
    },
  });
  for (const eraser of erasers) eraser.forgetCached?.(game, actor.guildId);
}

async function eraseRows(tx: Db, player: Player, erasers: readonly Eraser[], kept: JsonObject): Promise<void> {
  for (const personal of personalTablesOf(erasers)) {
    const rows = rowsAbout(personal, player);
    await (personal.erase ? personal.erase(tx, rows, player) : tx.delete(personal.table).where(rows));
  }
  await eraseBefore(tx, player, player.version + 1, kept);
}
