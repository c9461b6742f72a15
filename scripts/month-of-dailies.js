// Plays a month of the built-in catalog through the features' apis, and prints the table of its page in the docs.
// Usage, after a build: node scripts/month-of-dailies.js
import { createHash } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { BUILT_IN_CATALOG, readCatalogFile } from '../dist/catalog/read.js';
import { Game } from '../dist/engine/game/game.js';
import { checkoutPrices } from '../dist/engine/game/prices.js';
import { slotsOf } from '../dist/engine/game/slots.js';
import { addToCart, checkOut } from '../dist/features/cart/api.js';
import { open } from '../dist/features/opening/api.js';
import { loadHooks } from '../dist/features/registry.js';
import { DUPLICATES, previewSale, sellPreviewed } from '../dist/features/selling/api.js';
import { fingerprintOfOrder, orderPack, topUp } from '../dist/features/topup/api.js';
import { claimDaily } from '../dist/features/wallet/api.js';
import { laterBy } from '../dist/kernel/calendar.js';
import { migrate } from '../dist/platform/db/migrate.js';
import { baseOdds, chancesById } from '../dist/rules/drops/odds.js';

const PLAYERS = 40;
const DAYS_SHOWN = [1, 7, 14, 21, 30];
const DAY_MS = 86_400_000;
const START = new Date('2027-03-01T12:00:00Z');
/** How many boxes a player buys before looking at what they still lack. */
const HANDFUL = 5;

const STREET = ['geegee', 'raven', 'three-eyed-raven'];
/** Each set is named by the boxes that give it. */
const ALL_SETS = [STREET, ['card-box'], ['cosmetic-box']];
const PERKS = ['nest', 'magpie', 'satchel', 'pack-rat', 'nest', 'rooster'];
const WAYS = [
  { name: 'All three sets', sets: ALL_SETS },
  { name: 'The same, never selling', sets: ALL_SETS, keepsDuplicates: true },
  { name: 'Upgrades and pets first, with two boxes a day', sets: ALL_SETS, savesFor: PERKS },
  { name: 'Street finds alone', sets: [STREET] },
];

class Collector {
  /** For each day played: the items ever held, the boxes opened, and whether the starting slots were too few. */
  days = [];
  #requests = 0;
  #opened = 0;
  #hasToppedUp = false;

  constructor(game, account, way) {
    Object.assign(this, { game, account, way, savesFor: [...(way.savesFor ?? [])] });
  }

  get actor() {
    return { ...this.account, roleIds: [], requestId: String(++this.#requests) };
  }

  async playDay() {
    this.#opened = 0;
    this.player = (await claimDaily(this.game, this.actor)).player;
    while (this.savesFor.length > 0 && (await this.#buy(this.savesFor[0], 1))) this.savesFor.shift();
    if (this.savesFor.length > 0) await this.#open('geegee', 2);
    else while (await this.#collect());
    const { catalog, everHeld } = this.player;
    this.days.push({
      items: this.reachable().filter((id) => everHeld.has(id)).length,
      opened: this.#opened,
      isFull: slotsOf(this.player).used > catalog.current.slots,
    });
  }

  reachable(boxes = this.way.sets.flat()) {
    return [...new Set(boxes.flatMap((box) => [...this.#chancesIn(box).keys()]))];
  }

  /** Opens the best box of the least complete set. False when there is nothing left to find, or no money. */
  async #collect() {
    const { everHeld, catalog } = this.player;
    const lacking = (set) => mean(this.reachable(set).map((id) => Number(!everHeld.has(id))));
    const set = best(this.way.sets, lacking);
    if (lacking(set) === 0) return false;
    const newChance = (box) => sum([...this.#chancesIn(box)].map(([id, chance]) => (everHeld.has(id) ? 0 : chance)));
    const box = best(set, (id) => newChance(id) / catalog.get(id).prices[0].cost.total);
    return (await this.#open(box, HANDFUL)) || (set !== STREET && this.#buyCredits());
  }

  async #open(box, most) {
    const count = await this.#buy(box, most);
    if (count === 0) return false;
    this.player = (await open(this.game, this.actor, { box, count })).player;
    this.#opened += count;
    if (!this.way.keepsDuplicates) await this.#sellDuplicates();
    return true;
  }

  /** Returns how many were affordable. It pays by the last price that it can, so gold goes before credits. */
  async #buy(id, most) {
    const { holdings, catalog } = this.player;
    const price = checkoutPrices(this.player, catalog.get(id)).findLast(({ cost }) => holdings.covers(cost));
    if (!price) return 0;
    let quantity = most;
    while (!holdings.covers(price.cost.times(quantity))) quantity--;
    await addToCart(this.game, this.actor, { item: { typed: id }, quantity, pay: { typed: price.key } });
    this.player = (await checkOut(this.game, this.actor)).player;
    return quantity;
  }

  async #buyCredits() {
    const pack = this.#hasToppedUp ? 'pouch' : 'first-taste';
    const { player, order } = await orderPack(this.game, this.actor, { pack, pay: 0 });
    if (!player.holdings.covers(order.price.cost)) return false;
    const { actor } = this;
    const form = { pack, pay: 0, form: actor.requestId, fingerprint: fingerprintOfOrder(order) };
    this.player = (await topUp(this.game, actor, form)).player;
    this.#hasToppedUp = true;
    return true;
  }

  async #sellDuplicates() {
    const { player, goods, batch, fingerprint } = await previewSale(this.game, this.actor, { batch: DUPLICATES });
    if (goods.isEmpty) return;
    this.player = (await sellPreviewed(this.game, this.actor, { version: player.version, fingerprint, batch })).player;
  }

  #chancesIn(box) {
    return chancesById(baseOdds(this.player.catalog.get(box).slots[0].table()));
  }
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const mean = (numbers) => sum(numbers) / numbers.length;
const best = (choices, scoreOf) => choices.reduce((top, each) => (scoreOf(each) > scoreOf(top) ? each : top));
/** The lower of the two in the middle, so that it is a count that somebody had. */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor((numbers.length - 1) / 2)];
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

async function playMonth(way) {
  const client = new PGlite();
  const db = drizzle(client);
  await migrate(db);
  let [now, secrets] = [START, 0];
  const game = new Game({
    db,
    firstCatalog: await readCatalogFile(BUILT_IN_CATALOG),
    clock: () => now,
    entropy: (bytes) => createHash('shake256', { outputLength: bytes }).update(String(secrets++)).digest(),
    hooks: await loadHooks(),
  });
  const collectors = Array.from(
    { length: PLAYERS },
    (_, id) => new Collector(game, { guildId: '1', userId: `${id}` }, way),
  );
  for (let day = 0; day < DAYS_SHOWN.at(-1); day++) {
    now = laterBy(START, day * DAY_MS);
    for (const collector of collectors) await collector.playDay();
  }
  await client.close();
  return collectors;
}

printRow(['Spends on', 'Out of', ...DAYS_SHOWN.map((day) => `Day ${day}`)]);
printRow(Array(2 + DAYS_SHOWN.length).fill('---'));
const months = [];
for (const way of WAYS) {
  const collectors = await playMonth(way);
  const itemsOn = (day) => median(collectors.map(({ days }) => days[day - 1].items));
  printRow([way.name, collectors[0].reachable().length, ...DAYS_SHOWN.map(itemsOn)]);
  months.push(collectors.map(({ days }) => days));
}

const firstDay = median(months[0].map(([{ opened }]) => opened));
const laterDays = mean(months[0].flatMap((days) => days.slice(1).map(({ opened }) => opened)));
const fullOn = Math.min(...months.flat().flatMap((days) => days.flatMap(({ isFull }, day) => (isFull ? day + 1 : []))));
console.log(
  `\nThe first of those opens ${firstDay} boxes on day 1 and about ${Math.round(laterDays)} a day afterwards.`,
);
console.log(`Nobody ran out of starting slots before day ${fullOn}.`);
