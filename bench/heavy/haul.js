// A player opens 10,000 boxes of 100 draws over 50,000 items, and so wins nearly all of them at once.
import { command, isOpening } from '../support/bots.js';
import { BOXES, largeCatalog, withVersions } from '../support/large-catalog.js';
import { guildOf } from '../support/players.js';

export const prepare = (game) => withVersions(game, guildOf(1), [largeCatalog()]);

export async function run(bot, guild) {
  await bot.ask(guild, guild.people[0], command('open', { box: BOXES[0], count: 10_000, instant: true }), isOpening);
}
