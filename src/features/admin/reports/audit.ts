import type { Catalog } from '../../../catalog/catalog.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Actor } from '../../../engine/game/player.ts';
import { type Audit, auditLedger } from '../../../engine/ledger/audit.ts';
import { cachedFor } from '../../../kernel/lazy.ts';
import { SharedRuns } from '../../../platform/shared-runs.ts';
import { auditMarket } from '../../market/api.ts';
import { type AdminAction, listAdminActions } from '../record.ts';

export interface LogPage {
  readonly catalog: Catalog;
  /** Newest first. */
  readonly actions: readonly AdminAction[];
  /** Counts from 0. */
  readonly number: number;
  readonly hasOlder: boolean;
}

const PAGE_SIZE = 8;

const auditsOf = cachedFor((_game: Game) => new SharedRuns<Audit>());

/** Checks one server's holdings and market against the ledger, or every server's. */
export function checkLedger(game: Game, guildId?: string): Promise<Audit> {
  return auditsOf(game).run(guildId ?? '', async () => {
    const ledger = await auditLedger(game.db, guildId, { turns: game.turns });
    return { ...ledger, discrepancies: [...ledger.discrepancies, ...(await auditMarket(game, guildId))] };
  });
}

export async function readLog(game: Game, admin: Actor, page: number): Promise<LogPage> {
  const found = await listAdminActions(game.db, admin.guildId, page * PAGE_SIZE, PAGE_SIZE + 1);
  const { catalog } = await game.server(admin.guildId);
  return { catalog, actions: found.slice(0, PAGE_SIZE), number: page, hasOlder: found.length > PAGE_SIZE };
}
