import { sql } from 'drizzle-orm';

/** A player deletes their data while they open a box, a partner accepts their offer, and a rival fills their order. */
export async function leaving(crowd, leaver, chance) {
  const { players, leavers } = crowd;
  if (leavers.has(leaver)) return;
  leavers.add(leaver);
  const other = chance.pickone(players.filter((each) => each !== leaver));
  const order = { item: 'ring', price: '0.95' };
  const [newcomer, offer, own] = await Promise.all([
    crowd.newcomer(),
    leaver.run('trade', { user: other.id, give: 'cash', 'give-amount': '0.10' }),
    leaver.run('market buy', order),
  ]);
  await crowd.click(own, 'Confirm', chance);
  const [question, rival] = await Promise.all([leaver.run('privacy delete'), other.run('market sell', order)]);
  const rivals = [
    () => crowd.click(question, 'Confirm', chance),
    () => crowd.click(offer, 'Accept', chance, other),
    () => crowd.click(rival, 'Confirm', chance),
    () => crowd.open(leaver, chance),
  ];
  await Promise.all(chance.shuffle(rivals).map((start) => start()));
  players[players.indexOf(leaver)] = newcomer;
}

/**
 * Has the database keep what erasures delete, since the market's model needs every order and a trade has two halves.
 * `simulation.operations` then has all that were ever committed, each with the id of its transaction.
 */
export async function keepErasedOperations(db) {
  const statements = [
    'create schema simulation',
    'create table simulation.erased as select *, 0::bigint as transaction from operations with no data',
    `create function simulation.keep() returns trigger language plpgsql as
      'begin insert into simulation.erased select old.*, old.xmin::text::bigint; return null; end'`,
    'create trigger keep after delete on operations for each row execute function simulation.keep()',
    `create view simulation.operations as
      select *, xmin::text::bigint as transaction from public.operations union all select * from simulation.erased`,
  ];
  for (const statement of statements) await db.execute(sql.raw(statement));
  return () => db.execute(sql`drop schema simulation cascade`);
}
