// An admin previews and applies 50,000 items and 500 boxes in place of as many at other prices, plays, and exports.
import { command, titled } from '../support/bots.js';
import { largeCatalog, offers, reseedWith, withVersions } from '../support/large-catalog.js';
import { guildOf } from '../support/players.js';

export function prepare(game) {
  const [guild, catalog] = [guildOf(1), largeCatalog()];
  guild.people[0].managesServer = true;
  const items = catalog.items.map((item) => ({ ...item, price: { cash: '20' } }));
  return withVersions(game, guild, [{ ...catalog, items }]);
}

export async function run(bot, guild) {
  const ask = (gesture, isExpected) => bot.ask(guild, guild.people[0], gesture, isExpected);
  const preview = await ask(reseedWith(largeCatalog()), (message) => offers(message, 'Apply'));
  await bot.press(guild, guild.people[0], preview, 'Apply', (message) => offers(message, 'Roll back'));
  await ask(command('shop'), titled('Large'));
  await ask(command('admin export'), ({ attachments }) => attachments.length === 3);
}
