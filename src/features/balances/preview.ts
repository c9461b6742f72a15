import type { Currency } from '../../catalog/model.ts';
import { pursesOf } from '../../engine/game/bulk.ts';
import type { Game } from '../../engine/game/game.ts';
import { findNamed } from '../../engine/game/lookup.ts';
import type { Actor } from '../../engine/game/player.ts';
import { laterBy } from '../../kernel/calendar.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { Text } from '../../messages/text.ts';
import { catalogWorker, type Upload, wholeFile } from '../reseed/api.ts';
import type { Balance } from './file/read.ts';
import { PREVIEW_HOURS, unreadableBalances } from './rules.ts';
import { savePreview, saveRows } from './store.ts';
import type { BalanceImport } from './tables.ts';
import type * as jobs from './worker.ts';

export interface BalancesPreview {
  readonly pending: BalanceImport;
  readonly currency: Currency;
  readonly columns: { readonly id: string; readonly amounts: readonly string[] };
  /** The first rows of the file. */
  readonly examples: readonly Balance[];
  readonly notes: readonly Text[];
  /** Of the file's amounts. */
  readonly total: bigint;
  /** How many of its members have played, and what they hold now. */
  readonly players: number;
  readonly held: bigint;
}

const inWorker = catalogWorker<typeof jobs>('features/balances/worker.js');

/** Reads a file and keeps its rows for "Apply". The currency is as typed. Default: the shop's first. */
export async function previewBalances(
  game: Game,
  { guildId, requestId }: Actor,
  { upload, currency: typed, adds }: { upload: Upload; currency?: string; adds: boolean },
  onProgress?: (done: number, all: number) => void,
): Promise<BalancesPreview> {
  const { currencies } = (await game.server(guildId)).catalog.current;
  const currency = typed === undefined ? (currencies[0] as Currency) : findNamed(typed, currencies, 'currency');
  const { id, name, symbol, decimals } = currency;
  const file = await wholeFile(upload, LIMITS.listBytes);
  const read = await inWorker(game, guildId)('packBalances', { file, currency: { id, name, symbol, decimals } });
  if ('errors' in read) throw unreadableBalances(read);

  const { batches, members, ...summary } = read;
  const expiresAt = laterBy(game.clock(), PREVIEW_HOURS * 3_600_000);
  const pending: BalanceImport = {
    guildId,
    id: requestId,
    currency: id,
    adds,
    members,
    stage: 'previewed',
    done: 0,
    short: 0,
    expiresAt,
  };
  await savePreview(game, pending);
  let [saved, players, held] = [0, 0, 0n];
  for (const batch of batches) {
    onProgress?.(saved, members);
    const rows: Balance[] = JSON.parse(batch);
    await game.turns.take(guildId, () => saveRows(game.db, pending, saved, rows));
    const purses = await game.turns.take(guildId, () =>
      pursesOf(
        game.db,
        guildId,
        rows.map(([userId]) => userId),
        id,
      ),
    );
    saved += rows.length;
    players += purses.length;
    for (const { balance } of purses) held += BigInt(balance);
  }
  return { ...summary, pending, currency, players, held };
}
