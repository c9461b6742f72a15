import { playerData } from '../../src/features/player/api.ts';
import { upload } from './files.ts';
import { bazaar } from './trade.ts';

export const marketShop = (more = {}) => ({ ...bazaar(), market: { currency: 'cash' }, ...more });

/** Ana and Ben have three rings each, and everyone has $50.00. */
export async function marketplace(bot, data = marketShop()) {
  const server = await bot.server(data);
  const [ana, ben, cy] = ['Ana', 'Ben', 'Cy'].map((name) => server.join(name));
  const admin = server.join('Mod', { managesServer: true });
  await Promise.all([ana.give({ ring: 3 }), ben.give({ ring: 3 }), cy.state()]);
  const previewReseed = (next) => admin.run('admin reseed', { file: upload('shop.json', next) });
  return { server, ana, ben, cy, admin, previewReseed };
}

export const quote = (player, side, price, quantity = 1, item = 'ring') =>
  player.run(`market ${side}`, { item, price: String(price), quantity });

export const place = async (...order) => (await quote(...order)).press('Confirm');

/** Holdings and escrow, as `ravenbox player` prints them. */
export async function worth(player) {
  const { holdings, escrow } = await playerData(player.server.bot.game, await player.state());
  return [holdings, escrow];
}

export function travel(bot, days) {
  bot.now = new Date(bot.now.getTime() + days * 86_400_000);
}

export async function askToDelete(player) {
  const asked = await player.run('privacy delete');
  return () => asked.press('Confirm');
}
