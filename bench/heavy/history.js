// A player with 50,000 different items runs `/history` 16 times at once.
import { command, titled } from '../support/bots.js';
import { COLLECTOR, serverWithHistory } from '../support/long-history.js';

export const prepare = (game) => serverWithHistory(game, COLLECTOR);

export async function run(bot, guild) {
  const ask = () => bot.ask(guild, guild.people[0], command('history'), titled('istory'));
  await Promise.all(Array.from({ length: 16 }, ask));
}
