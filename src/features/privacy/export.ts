import type { Game } from '../../engine/game/game.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { statementOf } from '../../engine/ledger/statement.ts';
import { jsonWithLists } from '../../kernel/json.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { playerData } from '../player/api.ts';
import { recordsOf, storedPlayer } from './records.ts';

/** One JSON file of an export. */
export interface ExportPart {
  readonly json: string;
  /** Its operations follow this one. */
  readonly after: number;
  /** Where the next part begins, if there is one. */
  readonly nextAfter: number | undefined;
}

interface WantedPart {
  /** 0 for the first part. */
  readonly after: number;
  /** Goes at the head of the file, to tell its reader how amounts are written. */
  readonly unitsNote: string;
  readonly mostBytes?: number;
}

const PART_BYTES = 8 * 1024 * 1024;

export function exportPart(game: Game, account: AccountId, wanted: WantedPart): Promise<ExportPart> {
  return game.turns.oneAtATime(account.guildId, async () => {
    const player = await storedPlayer(game, account);
    return player ? playerPart(game, player, wanted) : recordsPart(game, account, wanted);
  });
}

/** The first part holds all but the later operations, so that a long history is never in memory at once. */
async function playerPart(
  game: Game,
  player: Player,
  { after, unitsNote, mostBytes = PART_BYTES }: WantedPart,
): Promise<ExportPart> {
  const heading = headingOf(player, player.now, unitsNote);
  const head = after === 0 ? { ...heading, ...(await presentOf(game, player)) } : heading;
  const statement = statementOf(game, player, { first: after + 1, last: player.version });
  const operations: string[] = [];
  let bytes = Buffer.byteLength(JSON.stringify(head));
  let last: number | undefined;
  let nextAfter: number | undefined;
  for await (const operation of game.turns.paced(player.guildId, statement)) {
    const json = JSON.stringify(operation);
    bytes += Buffer.byteLength(json) + 1;
    nextAfter = bytes > mostBytes ? last : undefined;
    if (nextAfter !== undefined) break;
    operations.push(json);
    last = operation.number;
  }
  return { json: jsonWithLists(head, { operations }, { continuesAfter: nextAfter }), after, nextAfter };
}

/** All that there is of someone who has never played. */
async function recordsPart(game: Game, account: AccountId, { unitsNote }: WantedPart): Promise<ExportPart> {
  const records = await recordsOf(game, account);
  const json = JSON.stringify({
    ...headingOf(account, game.clock(), unitsNote),
    holdings: {},
    records,
    operations: [],
  });
  return { json, after: 0, nextAfter: undefined };
}

function headingOf({ guildId, userId }: AccountId, now: Date, units: string): object {
  return { guild: guildId, user: userId, exportedAt: now, units };
}

async function presentOf(game: Game, player: Player): Promise<object> {
  return {
    ...(await playerData(game, player)),
    everHeld: [...player.everHeld],
    state: JSON.parse(JSON.stringify(player.state), withoutSecret),
    records: await recordsOf(game, player),
  };
}

/** Every secret in the state is still in use. It is known by its form, so that a new feature cannot leak one. */
function withoutSecret(key: string, value: unknown): unknown {
  const isSecret = key !== 'seed' && typeof value === 'string' && /^[0-9a-f]{64}$/.test(value);
  return isSecret ? { commitment: commitmentOf(value) } : value;
}
