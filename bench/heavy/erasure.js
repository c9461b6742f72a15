// A player deletes their data after 1,000,000 boxes, which left 2,000,000 ledger rows.
import { command, titled } from '../support/bots.js';
import { LARGE_OPENINGS, serverWithHistory } from '../support/long-history.js';

export const prepare = (game) => serverWithHistory(game, LARGE_OPENINGS);

export async function run(bot, guild) {
  const [person] = guild.people;
  const question = await bot.ask(guild, person, command('privacy delete'), titled('Delete'));
  await bot.press(guild, person, question, 'Confirm', ({ components }) => components.length === 0);
}
