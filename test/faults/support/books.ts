import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import { luckOf } from '../../../src/engine/game/luck.ts';
import { auditLedger } from '../../../src/engine/ledger/audit.ts';
import { accounts, holdings, operations } from '../../../src/engine/ledger/tables.ts';
import { stockSold } from '../../../src/engine/stock/tables.ts';
import { openingOperation } from '../../../src/features/opening/api.ts';
import { openDatabase } from '../../../src/platform/db/open.ts';
import { silent } from '../../support/database.ts';

const START = 1_000_000;
const box = (id, coins, prize) => ({
  id,
  name: id,
  payToOpen: true,
  price: { coins },
  prizes: [{ id: prize, weight: 1 }],
});

/** Opening `plain` is one statement. Opening `stocked` is a transaction on a row that a server's players share. */
export const CATALOG = {
  format: 1,
  name: 'Faults',
  currencies: [{ id: 'coins', name: 'Coins' }],
  rarities: [{ id: 'common', name: 'Common' }],
  start: { coins: START, pass: 1 },
  items: [
    { id: 'ring', name: 'Ring', rarity: 'common' },
    { id: 'gem', name: 'Gem', rarity: 'common' },
    { id: 'pass', name: 'Pass', rarity: 'common', use: { role: '400000000000000001', hours: 0.002 } },
  ],
  boxes: [box('plain', 2, 'ring'), { ...box('stocked', 3, 'gem'), stock: 1_000_000 }],
};

async function readBooks(location) {
  const { db, close } = await openDatabase(location, silent);
  try {
    return {
      audit: await auditLedger(db),
      players: await db.select().from(accounts),
      held: await db.select().from(holdings),
      stock: await db.select().from(stockSold),
      stored: await db.select().from(operations).where(eq(operations.kind, openingOperation.name)),
    };
  } finally {
    await close();
  }
}

/** Compares the database with what players were told, and with holdings worked out here from the catalog alone. */
export async function expectSoundBooks(world) {
  const { audit, players, held, stock, stored } = await readBooks(world.location);
  expect(audit.discrepancies).toEqual([]);

  const numbers = new Map(stored.map(({ key, number }) => [key.split(':')[1], number]));
  const committed = world.openings.filter(({ id }) => numbers.has(id));
  expect(stored).toHaveLength(committed.length);
  const opened = world.openings.filter((exchange) => world.isOpened(exchange));
  expect(opened).not.toEqual([]);
  const numberShown = (exchange) => Number(/Opening #(\d+)/.exec(world.answerTo(exchange))[1]);
  expect(opened.filter((exchange) => numberShown(exchange) !== numbers.get(exchange.id)).map(({ id }) => id)).toEqual(
    [],
  );
  expect(committed.filter((exchange) => /busy/.test(world.answerTo(exchange))).map(({ id }) => id)).toEqual([]);

  const count = (among, id) => among.filter(({ gesture }) => gesture.options.box === id).length;
  for (const { userId } of players) {
    const own = committed.filter(({ person }) => person.id === userId);
    const [ring, gem] = [count(own, 'plain'), count(own, 'stocked')];
    const quantityOf = (asset) => held.find((row) => row.userId === userId && row.asset === asset)?.quantity ?? 0;
    expect(['coins', 'ring', 'gem'].map(quantityOf)).toEqual([START - 2 * ring - 3 * gem, ring, gem]);
  }
  expect(stock.reduce((sum, { sold }) => sum + sold, 0)).toBe(count(committed, 'stocked'));
  return { committed, secrets: players.map((player) => luckOf(player).secret) };
}
