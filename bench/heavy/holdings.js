// A player with 50,000 different items asks for the screens that go through all of them, 16 at once.
import { command, titled } from '../support/bots.js';
import { COLLECTOR, serverWithHistory } from '../support/long-history.js';

export const prepare = (game) => serverWithHistory(game, COLLECTOR);

export async function run(bot, guild) {
  const ask = (gesture, isExpected) => bot.ask(guild, guild.people[0], gesture, isExpected);
  const menu = await ask(command('sell'), titled('Sell'));
  const screens = () => [
    ask(command('inventory'), titled('inventory')),
    ask(command('inventory', { filter: 'kettle' }), titled('inventory')),
    ask(command('sell'), titled('Sell')),
    bot.press(guild, guild.people[0], menu, 'Sell duplicates', titled('Check')),
  ];
  await Promise.all(Array.from({ length: 4 }, screens).flat());
}
