// On a server of 1,000,000 ledger rows, a fifth of them one player's, 12 admins each ask for an audit and for stats
// at once. Then one lists what can be undone, and previews a catalog that retires every item.
import { sql } from 'drizzle-orm';
import { command, titled } from '../support/bots.js';
import { catalogOf, seedLedger } from '../support/large-server.js';
import { guildOf } from '../support/players.js';

const [PLAYERS, LONG_HISTORY, ADMINS] = [16_000, 200_000, 12];

export async function prepare({ db, catalogs }) {
  const guild = guildOf(PLAYERS);
  for (const person of guild.people.slice(0, ADMINS)) person.managesServer = true;
  const document = catalogOf(1_000);
  await catalogs.publish({ guildId: guild.id, basedOn: 0, document, appliedBy: null, appliedAt: new Date() });
  await db.execute(sql`
    with veteran as (select ${guild.id}::text as guild_id, '4'::text as user_id, ${LONG_HISTORY}::integer as total),
    history as (select * from veteran, generate_series(1, total) as number),
    account as (insert into accounts select guild_id, user_id, total, '{}' from veteran),
    held as (insert into holdings select guild_id, user_id, 'cash', total from veteran),
    done as (insert into operations select guild_id, user_id, number, number, 'trade', 1, 'null', now() from history)
    insert into entries select guild_id, user_id, number, 'cash', 0, 1, number from history`);
  await seedLedger({ db, firstCatalog: document }, guild);
  return guild;
}

export async function run(bot, guild) {
  const admins = guild.people.slice(0, ADMINS);
  await Promise.all(
    admins.flatMap((admin) => [
      bot.ask(guild, admin, command('admin audit'), titled('The ledger balances')),
      bot.ask(guild, admin, command('admin stats'), titled('Last 30 days')),
    ]),
  );
  await bot.ask(guild, admins[0], command('admin undo', { operation: '' }, 'operation'), ({ length }) => length === 25);
  await bot.ask(guild, admins[0], command('admin reseed', { preset: 'starfall' }), titled('Preview'));
}
