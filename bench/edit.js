// An admin changes one item's price: the time from command to preview, and what the database keeps of each edit.
import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { command, withRavenbox } from './support/bots.js';
import { largeCatalog, offers, withVersions } from './support/large-catalog.js';
import { judge, medianOf, rangeOf, rounded } from './support/measure.js';
import { guildOf } from './support/players.js';
import { withGame } from './support/postgres.js';

const ROUNDS = 5;
/** The catalog's thread ends when idle, so that an edit typed by hand has to start it. */
const TYPING_MS = 2_500;
const ITEMS_PER_SET = 130;

/** As an import makes it: a box for each set. */
function shopOf(count) {
  const { items, boxes, ...rest } = largeCatalog(count);
  const setOf = (index) => `set-${Math.floor(index / ITEMS_PER_SET)}`;
  return {
    ...rest,
    start: { cash: '1000' },
    items: items.map((item, index) => ({
      ...item,
      tags: [setOf(index)],
      description: `Number ${index} of the watch: up at dusk, down at dawn, with a lamp and a ladder.`,
      image: `https://example.com/cards/${(index * 7_919) % count}.jpg`,
    })),
    boxes: boxes.slice(0, Math.ceil(count / ITEMS_PER_SET)).map(({ id, price, odds }, index) => ({
      id,
      price,
      odds,
      draws: '5',
      tags: [setOf(index * ITEMS_PER_SET)],
      pity: [{ rarity: 'epic', hard: '40' }],
    })),
  };
}

async function storedBytes({ db }) {
  const bytesIn = (table) => sql`(select coalesce(sum(pg_column_size(document)), 0) from ${sql.identifier(table)})`;
  const total = sql`${bytesIn('catalog_versions')} + ${bytesIn('catalog_drafts')}`.mapWith(Number);
  const [{ bytes }] = await db.select({ bytes: total }).from(sql`(select 1) as one`);
  return bytes;
}

for (const [count, atMost] of [
  [300, 0.5],
  [13_000, 3],
]) {
  const [shop, guild] = [shopOf(count), guildOf(1)];
  const [owner] = guild.people;
  owner.managesServer = true;
  await withGame(shop, async ({ url, game }) => {
    await withVersions(game, guild, [shop]);
    const before = await storedBytes(game);
    const rounds = [];
    await withRavenbox(url, [guild], async (bot) => {
      for (let round = 0; round < ROUNDS; round++) {
        const name = `item-${100 + round}`;
        await bot.ask(guild, owner, command('admin item', { name }, 'name'), (found) => found.length > 0);
        await setTimeout(TYPING_MS);
        const began = performance.now();
        const gesture = command('admin item', { name, price: '25' });
        const preview = await bot.ask(guild, owner, gesture, (message) => offers(message, 'Apply'));
        rounds.push({ seconds: (performance.now() - began) / 1_000 });
        await setTimeout(600);
        await bot.press(guild, owner, preview, 'Apply', (message) => offers(message, 'Roll back'));
      }
    });
    judge(`an edit among ${rounded(count)} items, in seconds,`, medianOf(rounds, 'seconds'), { atMost });
    const kilobytes = ((await storedBytes(game)) - before) / ROUNDS / 1_000;
    const written = JSON.stringify(shop).length / 1_000;
    console.log(
      `Range: ${rangeOf(rounds, 'seconds')}. Each stores ${rounded(kilobytes)} kB, of ${rounded(written)} kB of JSON`,
    );
  });
}
