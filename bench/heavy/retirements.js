// The first action in a server whose last 20 versions each retired one of 10,000 items.
import { command, titled } from '../support/bots.js';
import { largeCatalog, withVersions } from '../support/large-catalog.js';
import { guildOf } from '../support/players.js';

export function prepare(game) {
  const catalog = largeCatalog(10_000);
  const versions = Array.from({ length: 21 }, (_, retired) => ({ ...catalog, items: catalog.items.slice(retired) }));
  return withVersions(game, guildOf(1), versions);
}

export async function run(bot, guild) {
  await bot.ask(guild, guild.people[0], command('shop'), titled('Large'));
}
