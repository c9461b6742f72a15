import { adminShop, latestPost } from './admin.ts';

export const MEADOW = {
  format: 1,
  name: 'Meadow',
  currencies: [{ id: 'cash', decimals: 0 }],
  rarities: [{ id: 'common' }],
  start: { cash: 10 },
  items: [{ id: 'moth', name: 'Luna Moth', rarity: 'common' }],
  boxes: [{ id: 'lamp', odds: { common: 1 } }],
  spawns: { box: 'lamp', messages: 8, minutes: 10, seconds: 30 },
};

export function wait(bot, seconds) {
  bot.now = new Date(bot.now.getTime() + seconds * 1_000);
  return bot.runDueTasks();
}

/** Each player writes in turn. It resolves once the bot has dealt with it all. */
export async function talk(players, rounds = 1) {
  const { bot, guild } = players[0].server;
  for (let round = 0; round < rounds; round++)
    for (const { person } of players) bot.discord.chat(guild, person, 'Hello');
  // Events arrive in order, so an answer from each instance shows that it has heard. Suggestions change nothing.
  for (const _ of bot.instances) await players[0].suggest('admin settings', 'time-zone', 'UTC');
}

/** A shop with a spawn open in its first channel. */
export async function spawned(bot, data = MEADOW) {
  const shop = await adminShop(bot, data);
  await shop.boss.run('admin spawn');
  return { ...shop, ben: shop.server.join('Ben'), card: latestPost(shop.ana, /appeared/) };
}
