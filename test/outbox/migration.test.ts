import { sql } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { migrate } from '../../src/platform/db/migrate.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { adminShop } from '../support/admin.ts';
import { VIP } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { documentOf, example } from '../support/catalogs.ts';
import { freshLocation, onPostgres, scratchDirectory, silent } from '../support/database.ts';

const BEFORE_THE_OUTBOX = 7;

const location = onPostgres ? await freshLocation() : { directory: scratchDirectory() };
const { db, close } = await connectDatabase(location, silent);
await migrate(db, BEFORE_THE_OUTBOX);
afterAll(close);

const bot = useBot();

test('posts, roles and offers that were waiting before the outbox are each seen to on time', async () => {
  const { server, ana, log, postedIn } = await adminShop(bot);
  const [ben, cy] = [server.join('Ben', { roleIds: [VIP.id] }), server.join('Cy')];
  bot.discord.saveRole(server.guild, VIP);
  await bot.stop();
  await db.execute(
    sql`insert into guilds values (${server.id}, 1, 'first', jsonb_build_object('adminChannel', ${log.id}::text))`,
  );
  await db.execute(sql`
    insert into catalog_versions (guild_id, version, digest, document, retired, applied_at)
    values (${server.id}, 1, 'first', ${JSON.stringify(documentOf(example('three-boxes')))}::text::json, '[]', now())`);
  const deed = (version) => sql`${JSON.stringify({ kind: 'reseed', version, name: 'Shop' })}::text::jsonb`;
  await db.execute(sql`
    insert into admin_actions (guild_id, request_id, deed, at, pending) values
      (${server.id}, 'c', ${deed(2)}, '2027-03-10T09:00Z', false),
      (${server.id}, 'b', ${deed(3)}, '2027-03-10T10:00Z', true),
      (${server.id}, 'a', ${deed(4)}, '2027-03-10T11:00Z', true)`);
  await db.execute(sql`
    insert into role_grants
      (guild_id, user_id, role_id, operation, owed_ms, owed_for_good, ends_at, due_at, attempts, claimed_until)
    values
      (${server.id}, ${ana.id}, ${VIP.id}, 2, 7200000, false, null, '2027-03-10T11:00Z', 3, null),
      (${server.id}, ${ben.id}, ${VIP.id}, 2, 0, false, '2027-03-10T13:00Z', '2027-03-10T13:00Z', 0, null),
      (${server.id}, ${cy.id}, ${VIP.id}, 2, 0, true, null, '2027-03-10T11:59Z', 1, '2027-03-10T12:00:30Z')`);

  await db.execute(sql`
    insert into trade_offers (guild_id, id, maker_id, invited_id, offered, asked, revision, proposer_id, status, expires_at)
    values (${server.id}, '1', ${ana.id}, ${ben.id}, '[]', '[]', 1, ${ana.id}, 'declined', '2027-03-10T11:00Z'),
      (${server.id}, '2', ${ana.id}, ${ben.id}, '[]', '[]', 1, ${ana.id}, 'open', '2027-03-10T13:00Z')`);

  await migrate(db);
  bot.database = () => ({ location, db });
  await bot.start();

  const holders = [];
  const offers = [];
  for (const time of ['12:00', '12:01', '13:00', '14:00']) {
    bot.now = new Date(`2027-03-10T${time}Z`);
    await bot.runDueTasks();
    offers.push(await db.$count(sql`trade_offers`));
    holders.push(server.guild.people.filter(({ roleIds }) => roleIds.length > 0).map(({ name }) => name));
  }
  expect(offers).toEqual([1, 1, 0, 0]);
  expect(holders).toEqual([['Ana', 'Ben'], ['Ana', 'Ben', 'Cy'], ['Ana', 'Cy'], ['Cy']]);
  expect(postedIn(log).map((text) => text.at(-1))).toEqual(['3', '4']);
});
