// A player with duplicates of 50,000 different items sells as many as one sale can hold.
import { command, titled } from '../support/bots.js';
import { COLLECTOR, serverWithHistory } from '../support/long-history.js';

export const prepare = (game) => serverWithHistory(game, COLLECTOR);

export async function run(bot, guild) {
  const [person] = guild.people;
  const menu = await bot.ask(guild, person, command('sell'), titled('Sell'));
  const preview = await bot.press(guild, person, menu, 'Sell duplicates', titled('Check'));
  await bot.press(guild, person, preview, 'Confirm', titled('Sale'));
}
