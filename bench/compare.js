// Two players hold spares of 5,000 items each, none in common, and each wishes for 25 of the other's.

import { defineOperation } from '../dist/engine/ledger/operation.js';
import { addWish } from '../dist/features/wishes/api.js';
import { Bundle } from '../dist/kernel/bundle.js';
import { command, withRavenbox } from './support/bots.js';
import { largeCatalog, offers, withVersions } from './support/large-catalog.js';
import { judge, medianOf, rangeOf } from './support/measure.js';
import { guildOf } from './support/players.js';
import { withGame } from './support/postgres.js';

const HELD = 5_000;
const WARM_UPS = 2;
const ROUNDS = 10;

const shop = { ...largeCatalog(2 * HELD), start: { cash: '1' } };
const guild = guildOf(2);
const itemsOf = (side) => shop.items.filter((_item, index) => index % 2 === side).map(({ id }) => id);

async function stock(game, { id: userId }, side) {
  const actor = (requestId) => ({ guildId: guild.id, userId, requestId, roleIds: [] });
  const gain = new Bundle(itemsOf(side).map((id) => [id, 3]));
  await game.act(actor('stock'), { kind: defineOperation('stock', 'none'), decide: () => ({ gain, outcome: null }) });
  for (const id of itemsOf(1 - side).slice(-25)) await addWish(game, actor(id), { typed: id });
}

await withGame(shop, async ({ url, game }) => {
  await withVersions(game, guild, [shop]);
  for (const [side, person] of guild.people.entries()) await stock(game, person, side);
  const isWhole = (message) => offers(message, 'Trade') && message.embeds[0].description.includes('5,000 spares');
  const rounds = [];
  await withRavenbox(url, [guild], async (bot) => {
    for (let round = -WARM_UPS; round < ROUNDS; round++) {
      const [asker, other] = round % 2 === 0 ? guild.people : guild.people.toReversed();
      const began = performance.now();
      await bot.ask(guild, asker, command('compare', { user: other.id }), isWhole);
      if (round >= 0) rounds.push({ ms: performance.now() - began });
    }
  });
  judge('/compare for two players with 5,000 items each, in ms,', medianOf(rounds, 'ms'), { atMost: 200 });
  console.log(`Range: ${rangeOf(rounds, 'ms')}`);
});
