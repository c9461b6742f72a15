import { sql } from 'drizzle-orm';
import type { Game } from '../../../engine/game/game.ts';
import { alongIndex } from '../../../engine/ledger/scan.ts';
import { entries, operations } from '../../../engine/ledger/tables.ts';
import type { Db } from '../../../platform/db/database.ts';
import { openingOperation } from '../../opening/api.ts';

/** What one kind of operation gave to players and took from them, in smallest units of one currency. */
export interface Flow {
  readonly currency: string;
  readonly kind: string;
  readonly made: number;
  readonly spent: number;
}

export interface Activity {
  readonly active: number;
  readonly flows: readonly Flow[];
  readonly boxes: readonly { readonly box: string; readonly opened: number; readonly players: number }[];
}

interface Scope {
  readonly guildId: string;
  readonly currencies: readonly string[];
  readonly since: Date | undefined;
}

type Key = readonly [userId: string, number: number];

/** Some different players, with the lowest and highest of their ids. */
interface Players {
  readonly count: number;
  readonly first: string | null;
  readonly last: string | null;
}

interface Batch {
  readonly end: Key | null;
  readonly active: Players;
  readonly flows: readonly Flow[] | null;
  readonly boxes: readonly { readonly box: string; readonly opened: number; readonly players: Players }[] | null;
}

const OPERATIONS_AT_ONCE = 1_000;
/** As stored. One large opening's outcome weighs as much as thousands of others. */
const OUTCOME_BYTES_AT_ONCE = 1_000_000;
const NOBODY: Players = { count: 0, first: null, last: null };

/** Adds up a server's operations, a batch to a turn. */
export async function readActivity({ db, turns }: Game, scope: Scope): Promise<Activity> {
  const flows = new Map<string, Flow>();
  const boxes = new Map<string, { opened: number; players: Players }>();
  let active = NOBODY;
  for (let end: Key | null = ['', 0]; end; ) {
    const after: Key = end;
    const batch: Batch = await turns.take(scope.guildId, () => readBatch(db, scope, after));
    active = together(active, batch.active);
    for (const flow of batch.flows ?? []) {
      const key = `${flow.currency} ${flow.kind}`;
      const { made = 0, spent = 0 } = flows.get(key) ?? {};
      flows.set(key, { ...flow, made: made + flow.made, spent: spent + flow.spent });
    }
    for (const { box, ...more } of batch.boxes ?? []) {
      const { opened = 0, players = NOBODY } = boxes.get(box) ?? {};
      boxes.set(box, { opened: opened + more.opened, players: together(players, more.players) });
    }
    end = batch.end;
  }
  return {
    active: active.count,
    flows: [...flows.values()],
    boxes: [...boxes].map(([box, { opened, players }]) => ({ box, opened, players: players.count })),
  };
}

/** Batches are in order of id, so only the player at the join can be in both. */
function together(earlier: Players, later: Players): Players {
  if (later.count === 0) return earlier;
  const count = earlier.count + later.count - (earlier.last === later.first ? 1 : 0);
  return { count, first: earlier.first ?? later.first, last: later.last };
}

async function readBatch(db: Db, { guildId, currencies, since }: Scope, [userId, number]: Key): Promise<Batch> {
  const batch = db.$with('batch', {}).as(sql`
    select * from (
      select *, sum(pg_column_size(outcome)) over (order by user_id, number) - pg_column_size(outcome) as bytes_before
      from (
        select user_id, number, kind, outcome, at from ${operations}
        where guild_id = ${guildId} and (user_id, number) > (${userId}, ${number})
        order by user_id, number limit ${alongIndex(OPERATIONS_AT_ONCE)}) as page) as weighed
    where bytes_before < ${OUTCOME_BYTES_AT_ONCE}`);
  const inPeriod = since ? sql`at >= ${since.toISOString()}` : sql`true`;
  const players = sql`json_build_object('count', count(distinct user_id), 'first', min(user_id), 'last', max(user_id))`;
  const [read] = await db
    .with(batch)
    .select({
      end: sql<
        Batch['end']
      >`(select json_build_array(user_id, number) from batch order by user_id desc, number desc limit 1)`,
      active: sql<Players>`${players}`,
      // The offset keeps this a lookup for each operation. As a join, it could be planned as a scan of all entries.
      flows: sql<Batch['flows']>`(select json_agg(flow) from (
        select asset as currency, kind, sum(gained) as made, sum(spent) as spent
        from batch, lateral (
          select asset, gained, spent from ${entries}
          where guild_id = ${guildId} and user_id = batch.user_id and operation = batch.number and asset in ${currencies}
          offset 0) as moved
        where ${inPeriod} group by asset, kind) as flow)`,
      // From outcomes rather than entries: a box that is paid for as it opens is never held.
      boxes: sql<Batch['boxes']>`(select json_agg(opening) from (
        select lot ->> 'box' as box, sum((lot ->> 'count')::integer) as opened, ${players} as players
        from batch, jsonb_array_elements(outcome -> 'lots') as lot
        where ${inPeriod} and kind = ${openingOperation.name} group by 1) as opening)`,
    })
    .from(sql`batch`)
    .where(inPeriod);
  return read as Batch;
}
