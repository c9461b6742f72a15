import { command, isOpening, titled } from './bots.js';
import { BOX } from './players.js';

/** One player's visit: ten interactions. */
export async function visit(bot, guild, person, isAnimated) {
  const ask = (gesture, isExpected) => bot.ask(guild, person, gesture, isExpected);
  await ask(command('shop'), titled('🏪'));
  await ask(command('buy', { item: 'gee' }, 'item'), (suggestions) => suggestions.length > 0);
  await ask(command('buy', { item: 'geegee' }), titled('Your cart'));
  await ask(command('checkout'), titled('Receipt'));
  const message = await ask(command('open', { box: BOX, instant: true }), isOpening);
  const again = message.components
    .flatMap((row) => row.components)
    .find(({ label }) => label?.startsWith('Open again'));
  await ask({ type: 'press', message, customId: again.custom_id }, isOpening);
  await ask(command('inventory'), titled('inventory'));
  await ask(command('history'), titled('history'));
  await ask(command('leaderboard'), titled('Leaderboard'));
  await ask(command('open', { box: BOX, count: isAnimated ? 3 : 1, instant: !isAnimated }), isOpening);
}
