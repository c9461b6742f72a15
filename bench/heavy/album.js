// Four players page through sets of a catalog of 50,000 items and 500 boxes. No box drops one of the sets.
import { command, titled } from '../support/bots.js';
import { buttonOn, LOST, largeCatalog, withVersions } from '../support/large-catalog.js';
import { guildOf } from '../support/players.js';

const SETS = [LOST, 'loot', 'set-499', 'epic'];

export const prepare = (game) => withVersions(game, guildOf(SETS.length), [largeCatalog()]);

export async function run(bot, guild) {
  const browse = async (set, index) => {
    const ask = (gesture) => bot.ask(guild, guild.people[index], gesture, titled(set));
    await ask(buttonOn(await ask(command('collection', { set })), 'Next'));
  };
  await Promise.all(SETS.map(browse));
}
