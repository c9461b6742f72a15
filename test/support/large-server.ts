import { sql } from 'drizzle-orm';
import { vi } from 'vitest';

/** The id of the nth of a crowd. They sort in order, and before the ids of players who join. */
export const crowdId = (n) => String(100_000_000_000_000_000n + BigInt(n));

/** Writes `size` players whose one operation gave them `{ id: amount }`, each amount in SQL of their number `n`. */
export async function addCrowd({ bot, id }, size, amounts) {
  const given = Object.entries(amounts).map(([asset, amount]) => sql`(${asset}, (${sql.raw(amount)})::bigint)`);
  await bot.game.db.execute(sql`
    with crowd as (
      select ${id}::text as guild_id, (${crowdId(0)}::bigint + n)::text as user_id, n
      from generate_series(1, ${size}::integer) as n),
    goods as (select guild_id, user_id, given.* from crowd, lateral (values ${sql.join(given, sql`, `)}) as given(asset, amount)),
    enrolled as (insert into accounts select guild_id, user_id, 1, '{}' from crowd),
    done as (
      insert into operations
      select guild_id, user_id, 1, 'start', 'start', 1, '{"kit":[]}', ${bot.now.toISOString()} from crowd),
    entered as (insert into entries select guild_id, user_id, 1, asset, 0, amount, amount from goods)
    insert into holdings select * from goods`);
}

/** Runs `work`, and `between(n)` after its nth turn. Resolves to its result and the number of turns. */
export async function turnByTurn({ turns }, work, between = (_turn) => {}) {
  const take = turns.take.bind(turns);
  let [taken, isBetween] = [0, false];
  const spy = vi.spyOn(turns, 'take').mockImplementation(async (guildId, piece) => {
    if (isBetween) return take(guildId, piece);
    const result = await take(guildId, piece);
    isBetween = true;
    await between(++taken);
    isBetween = false;
    return result;
  });
  try {
    return { result: await work(), turns: taken };
  } finally {
    spy.mockRestore();
  }
}
