import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { DAY_MS, laterBy } from '../../kernel/calendar.ts';
import { recordAdminAction } from '../admin/api.ts';
import { currencyGone, importGone, importUnderWay, isUnderWay, UNDO_DAYS } from './rules.ts';
import { takeStep } from './steps.ts';
import { balancesTask, enterStage, findImport, lockImport, lockImports } from './store.ts';
import type { BalanceImport, Stage } from './tables.ts';

function requireLive(found: BalanceImport | undefined, now: Date): BalanceImport {
  if (!found || found.stage === 'discarded' || (found.expiresAt <= now && !isUnderWay(found))) throw importGone();
  return found;
}

/** How far an import has come. */
export async function readImport(game: Game, guildId: string, id: string): Promise<BalanceImport> {
  return requireLive(await findImport(game.db, { guildId, id }), game.clock());
}

export async function applyBalances(game: Game, admin: Actor, id: string): Promise<BalanceImport> {
  const { stage, currency } = await readImport(game, admin.guildId, id);
  const { currencies } = (await game.server(admin.guildId)).catalog.current;
  if (stage === 'previewed' && !currencies.some((each) => each.id === currency)) throw currencyGone();
  return begin(game, admin, id, { from: 'previewed', to: 'applying' });
}

export function undoBalances(game: Game, admin: Actor, id: string): Promise<BalanceImport> {
  return begin(game, admin, id, { from: 'applied', to: 'undoing' });
}

/**
 * Its transaction decides the whole: before it no balance has moved, and after it the outbox sees that all do.
 * A second press finds the import in a later stage, and changes nothing.
 */
async function begin(
  game: Game,
  admin: Actor,
  id: string,
  { from, to }: { from: Stage; to: Stage },
): Promise<BalanceImport> {
  const { guildId, requestId } = admin;
  const now = game.clock();
  await game.db.transaction(async (tx) => {
    const all = await lockImports(tx, guildId);
    const found = requireLive(
      all.find((each) => each.id === id),
      now,
    );
    if (found.stage !== from) return;
    // Side by side, two would reach some members in one order and some in the other.
    const other = all.find(isUnderWay);
    if (other) throw importUnderWay({ id: other.id });
    await enterStage(game, tx, { ...found, stage: to, expiresAt: laterBy(now, UNDO_DAYS * DAY_MS) }, requestId);
    const { currency, members, adds } = found;
    const kind = to === 'applying' ? 'balances' : 'balances-undo';
    await recordAdminAction(game, tx, admin, { kind, id, currency, members, adds }, now);
  });
  // A short list is then done by the time that the press is answered.
  await takeStep(game, { guildId, id });
  return readImport(game, guildId, id);
}

/** `undefined` once it is discarded. One that has been applied meanwhile is returned as it is. */
export function discardBalances(
  game: Game,
  { guildId, requestId }: Actor,
  id: string,
): Promise<BalanceImport | undefined> {
  return game.db.transaction(async (tx) => {
    const found = await lockImport(tx, { guildId, id });
    if (found?.stage !== 'previewed') return found?.stage === 'discarded' ? undefined : found;
    await enterStage(game, tx, { ...found, stage: 'discarded' }, requestId);
    return undefined;
  });
}

/** Has this process's courier take the work up now. */
export function startImporting(game: Game, guildId: string): void {
  game.outbox.check({ guildId, kind: balancesTask.kind });
}
