import { setTimeout as sleep } from 'node:timers/promises';
import { command } from './bots.js';

const RARITIES = ['common', 'rare', 'epic'];
export const BOXES = Array.from({ length: 500 }, (_, index) => `box-${index}`);
/** The tag of items that no box drops. */
export const LOST = 'lost';

/** Half of the boxes are banners over nearly all items. Each of the others has a few, from the end of the list. */
export function largeCatalog(items = 50_000) {
  const tagsOf = (index) => (index < 30 ? [LOST] : ['loot', `set-${Math.floor((items - 1 - index) / 10)}`]);
  const banner = (index) => ({
    tags: ['loot'],
    pity: [{ rarity: 'epic', hard: '90' }],
    featured: { items: [`item-${30 + index}`], chance: '50', guaranteeAfterMiss: true },
  });
  return {
    format: '1',
    name: 'Large',
    currencies: [{ id: 'cash' }],
    rarities: RARITIES.map((id) => ({ id })),
    start: { cash: '1000000', ...Object.fromEntries(BOXES.map((id) => [id, '100000'])) },
    items: Array.from({ length: items }, (_, index) => ({
      id: `item-${index}`,
      name: `Item ${(index * 7_919) % items}`,
      rarity: RARITIES[index % 3],
      price: { cash: String(10 + (index % 5)) },
      tags: tagsOf(index),
    })),
    boxes: BOXES.map((id, index) => ({
      id,
      price: { cash: '2000' },
      draws: index === 0 ? '100' : '3',
      odds: { common: '80', rare: '15', epic: '5' },
      ...(index % 2 === 0 ? banner(index) : { tags: [`set-${index}`] }),
    })),
  };
}

/** Makes each document the server's next version, from its first. */
export async function withVersions(game, guild, documents) {
  for (const [basedOn, document] of documents.entries()) {
    await game.catalogs.publish({ guildId: guild.id, basedOn, document, appliedBy: null, appliedAt: new Date() });
  }
  return guild;
}

export function offers(message, label) {
  return message.components.some((row) =>
    row.components.some((each) => each.label?.startsWith(label) && !each.disabled),
  );
}

export async function nextPage(bot, guild, person, page) {
  // Within one player's rate.
  await sleep(110);
  return bot.press(guild, person, page, 'Next', ({ id }) => id === page.id);
}

export function reseedWith(document) {
  const base64 = Buffer.from(JSON.stringify(document)).toString('base64');
  return command('admin reseed', { file: { name: 'catalog.json', base64 } });
}
