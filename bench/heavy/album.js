// Four players page through sets of a catalog of 50,000 items and 500 boxes. No box drops one of the sets.
import { command } from '../support/bots.js';
import { LOST, largeCatalog, nextPage, withVersions } from '../support/large-catalog.js';
import { guildOf } from '../support/players.js';

const SETS = [LOST, 'loot', 'set-499', 'epic'];

export const prepare = (game) => withVersions(game, guildOf(SETS.length), [largeCatalog()]);

export async function run(bot, guild) {
  const browse = async (set, index) => {
    const person = guild.people[index];
    const page = await bot.ask(guild, person, command('collection', { set }), ({ embeds }) =>
      embeds[0].title?.toLowerCase().includes(set),
    );
    await nextPage(bot, guild, person, page);
  };
  await Promise.all(SETS.map(browse));
}
