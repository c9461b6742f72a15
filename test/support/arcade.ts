export const VIP = { id: '400000000000000001', name: 'VIP', position: 1 };

/** One of every way to stake something. Every box holds one ring, which sells for $6. */
export const ARCADE = {
  format: 1,
  name: 'Arcade',
  allowProfit: true,
  currencies: [
    { id: 'cash', name: 'Cash', symbol: '$', decimals: 2 },
    { id: 'gold', name: 'Gold' },
  ],
  rarities: [{ id: 'common', name: 'Common' }],
  start: { cash: 200, gold: 100 },
  daily: { cash: 5 },
  items: [
    { id: 'ring', name: 'Ring', rarity: 'common', price: { cash: 10 } },
    { id: 'medal', name: 'Medal', rarity: 'common', price: { cash: 1 }, limit: 1 },
    { id: 'voucher', name: 'Voucher', rarity: 'common', price: { cash: 10 }, use: { give: { crate: 1 } } },
    { id: 'pass', name: 'Pass', rarity: 'common', price: { cash: 1 }, use: { role: VIP.id, hours: 24 } },
  ],
  boxes: [
    { id: 'crate', name: 'Crate', price: [{ cash: 10 }, { gold: 20 }], prizes: [{ id: 'ring', weight: 1 }] },
    { id: 'pool', name: 'Pool', payToOpen: true, price: { cash: 8 }, prizes: [{ id: 'ring', weight: 1 }] },
  ],
  packs: [
    { id: 'pouch', name: 'Pouch', price: { cash: 5 }, give: { gold: 10 } },
    { id: 'bundle', name: 'Bundle', price: { cash: 15 }, give: { crate: 2 } },
  ],
  deals: [
    { id: 'paid', name: 'Paid', currency: 'cash', fee: { cash: 7 }, cases: [1, 2, 3, 4] },
    { id: 'free', name: 'Free', currency: 'cash', perDay: 1, cases: [1, 2, 3, 4] },
  ],
};

export const openPool = (player, count = 1) => player.run('open', { box: 'pool', count, instant: true });
export const startDeal = async (player, table) => (await player.run('deal', { table })).press('1');
export const askCap = (player, amount, currency = 'cash') => player.run('limits spend', { currency, amount });
export const setCap = async (player, amount, currency) => (await askCap(player, amount, currency)).press('Confirm');
export const pause = async (player, days) => (await player.run('limits pause', { days })).press('Confirm');
export const erase = async (player) => (await player.run('privacy delete')).press('Confirm');

export async function packForm(player, pack) {
  return (await (await player.run('topup')).pick(pack)).press('Fill in pretend details');
}

export function travel(bot, hours) {
  bot.now = new Date(bot.now.getTime() + hours * 3_600_000);
}
