const SHOP = {
  format: 1,
  name: 'Bazaar',
  currencies: [
    { id: 'cash', name: 'Cash', symbol: '$', decimals: 2 },
    { id: 'honour', name: 'Honour', tradable: false },
  ],
  rarities: [{ id: 'common', name: 'Common' }],
  start: { cash: 50 },
  items: [
    { id: 'ring', name: 'Ring', rarity: 'common', sell: { cash: 1 } },
    { id: 'cloak', name: 'Cloak', rarity: 'common', sell: { cash: 4 } },
    { id: 'lamp', name: 'Lamp', rarity: 'common', sell: { cash: 3 } },
    { id: 'medal', name: 'Medal', rarity: 'common', tradable: false },
  ],
  boxes: [{ id: 'crate', name: 'Crate', price: { cash: 5 }, odds: { common: 1 } }],
  pets: [{ id: 'owl', name: 'Owl', fallback: { cash: 1 } }],
  upgrades: [{ id: 'bag', name: 'Bag', levels: [{ price: { cash: 1 }, perks: { slots: 1 } }] }],
};

export function bazaar(change = (_data) => {}) {
  const data = structuredClone(SHOP);
  change(data);
  return data;
}

/** Ana has three rings and Ben a cloak, beside $50.00 each. */
export async function traders(bot, data = bazaar()) {
  const server = await bot.server(data);
  const [ana, ben, admin] = [server.join('Ana'), server.join('Ben'), server.join('Mod', { managesServer: true })];
  await Promise.all([ana.give({ ring: 3 }), ben.give({ cloak: 1 })]);
  const offer = (options = { give: 'ring', get: 'cloak' }) => ana.run('trade', { user: ben.id, ...options });
  const holdings = () => Promise.all([ana.holdings(), ben.holdings()]);
  return { server, ana, ben, admin, offer, holdings };
}

export const UNTRADED = [
  { cash: 5000, ring: 3 },
  { cash: 5000, cloak: 1 },
];

const SELECTS = { offered: /is offered/, asked: /asked for/, remove: /Remove/ };

/** Picks in one of an offer's three selects, whose choices can have the same labels. */
export function pickIn(reply, select, label, player) {
  const { options, custom_id } = reply.controls.find(({ placeholder = '' }) => SELECTS[select].test(placeholder));
  const { value } = options.find((option) => option.label === label);
  return player.perform({ type: 'press', message: reply.message, customId: custom_id, picked: value });
}

export async function typeLine(reply, side, item, amount, player) {
  return (await pickIn(reply, side, 'Type a name…', player)).submit({ item, amount });
}
