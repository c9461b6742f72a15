import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { type StatementLine, statementOf } from '../../engine/ledger/statement.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { playerData } from '../player/api.ts';
import { recordsOf } from './stored.ts';

/** One JSON file of an export. */
export interface ExportPart {
  readonly json: string;
  /** Its operations follow this one. */
  readonly after: number;
  /** Where the next part begins, if there is one. */
  readonly nextAfter: number | undefined;
}

const PART_BYTES = 8 * 1024 * 1024;

const UNITS =
  'Amounts in text are in whole units. Amounts in numbers are in the smallest unit: 799 is 7.99 of a currency with two decimals.';

/** The first part holds all but the later operations, so that a long history is never in memory at once. */
export async function exportPart(
  game: Game,
  player: Player,
  features: readonly Hooks[],
  after: number,
  mostBytes: number = PART_BYTES,
): Promise<ExportPart> {
  const heading = headingOf(player, player.now);
  const head = after === 0 ? { ...heading, ...(await presentOf(game, player, features)) } : heading;
  const operations: StatementLine[] = [];
  let bytes = Buffer.byteLength(JSON.stringify(head));
  let nextAfter: number | undefined;
  for await (const operation of statementOf(game.db, player, { after, through: player.version })) {
    bytes += Buffer.byteLength(JSON.stringify(operation)) + 1;
    nextAfter = bytes > mostBytes ? operations.at(-1)?.number : undefined;
    if (nextAfter !== undefined) break;
    operations.push(operation);
  }
  return { json: JSON.stringify({ ...head, operations, continuesAfter: nextAfter }), after, nextAfter };
}

/** All that there is of someone who has never played. */
export async function exportRecords(game: Game, account: AccountId, erasers: readonly Hooks[]): Promise<ExportPart> {
  const records = await recordsOf(game.db, account, erasers);
  const json = JSON.stringify({ ...headingOf(account, game.clock()), holdings: {}, records, operations: [] });
  return { json, after: 0, nextAfter: undefined };
}

function headingOf({ guildId, userId }: AccountId, now: Date): object {
  return { guild: guildId, user: userId, exportedAt: now, units: UNITS };
}

async function presentOf(game: Game, player: Player, features: readonly Hooks[]): Promise<object> {
  return {
    ...(await playerData(game, player)),
    everHeld: [...player.everHeld],
    state: JSON.parse(JSON.stringify(player.state), withoutSecret),
    records: await recordsOf(game.db, player, features),
  };
}

/** Every secret in the state is still in use. It is known by its form, so that a new feature cannot leak one. */
function withoutSecret(key: string, value: unknown): unknown {
  const isSecret = key !== 'seed' && typeof value === 'string' && /^[0-9a-f]{64}$/.test(value);
  return isSecret ? { commitment: commitmentOf(value) } : value;
}
