// On a server of 100,000 players, 12 ask at once for each of three boards that have never been counted. Then the
// catalog is rolled back, and they ask again.
import { sql } from 'drizzle-orm';
import { command, titled } from '../support/bots.js';
import { FIRST_USER_ID, guildOf } from '../support/players.js';

const [PLAYERS, ITEMS_EACH, VIEWERS] = [100_000, 9, 12];

export async function prepare(game) {
  const guild = guildOf(PLAYERS);
  guild.people[0].managesServer = true;
  const { db, catalogs, firstCatalog } = game;
  for (const [basedOn, document] of [{ ...firstCatalog, name: 'Earlier' }, firstCatalog].entries()) {
    await catalogs.publish({ guildId: guild.id, basedOn, document, appliedBy: null, appliedAt: new Date() });
  }
  const assets = ['cash', ...firstCatalog.items.slice(0, ITEMS_EACH).map(({ id }) => id)];
  await db.execute(sql`
    with players as (
      select ${guild.id}::text as guild_id, (${String(FIRST_USER_ID)}::bigint + n)::text as user_id, n + 1 as score
      from generate_series(0, ${PLAYERS - 1}::integer) as n),
    enrolled as (insert into accounts select guild_id, user_id, 1, '{}' from players),
    done as (insert into operations select guild_id, user_id, 1, 'start', 'start', 1, '{"kit":[]}', now() from players),
    dealt as (insert into best_deals select guild_id, user_id, 'cash', score, 'Bench', now() from players)
    insert into holdings select guild_id, user_id, asset, score from players, string_to_table(${assets.join()}, ',') as asset`);
  await db.execute('vacuum analyze');
  return guild;
}

export async function run(bot, guild) {
  const viewers = guild.people.slice(0, VIEWERS);
  const isRanked = ({ embeds }) => embeds[0].description.includes('🥇');
  const look = (board) => viewers.map((viewer) => bot.ask(guild, viewer, command('leaderboard', { board }), isRanked));
  const lookAtAll = () => Promise.all(['cash', 'Collection', 'Best deal in Cash'].flatMap(look));
  await lookAtAll();
  const message = await bot.ask(guild, viewers[0], command('admin rollback', { version: 1 }), titled('Preview'));
  const customId = message.components[0].components[0].custom_id;
  await bot.ask(guild, viewers[0], { type: 'press', message, customId }, titled('is live'));
  await lookAtAll();
}
