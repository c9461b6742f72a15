// A reveal of five cards with art beside the same reveal on the first release, which draws none, and `/card` the first
// time and again. Each time runs from the command until Discord has the picture, with no animation between.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepareArt, storeArt } from '../dist/features/art/api.js';
import { paintedCard } from './support/art.js';
import { command, withRavenboxIn } from './support/bots.js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, ratioOf, rounded } from './support/measure.js';
import { guildOf, inTurn } from './support/players.js';
import { withEmptyDatabase, withGame } from './support/postgres.js';
import { builtRelease, FIRST_RELEASE } from './support/release.js';

const [ROUNDS, EACH_ROUND] = [7, 5];
const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'];

/** Enough for each first `/card`, the warm-up's too, to be of another. */
const ids = Array.from({ length: (ROUNDS + 1) * EACH_ROUND }, (_, index) => `card-${index}`);
const art = [];
for (const id of ids) art.push(await prepareArt(paintedCard(id)));

const catalogWith = (artOf) => ({
  format: '1',
  name: 'Bench',
  currencies: [{ id: 'coin' }],
  rarities: RARITIES.map((id) => ({ id })),
  start: { pack: '100000' },
  items: ids.map((id, index) => ({ id, rarity: RARITIES[index % 5], ...artOf(index) })),
  boxes: [{ id: 'pack', draws: '5', odds: Object.fromEntries(RARITIES.map((id) => [id, '1'])) }],
});

/** Lends `use` a way to time commands whose answer gets a picture. */
function withPictures(folder, settings, guild, use) {
  const next = inTurn(guild.people);
  return withRavenboxIn(folder, settings, [guild], async (bot) => {
    await bot.ask(guild, guild.people[0], command('admin settings', { 'reveal-style': 'picture' }), Boolean);
    const round = (gesture) =>
      inFlight(1, { count: EACH_ROUND }, () =>
        bot.messageOf(bot.discord.perform(guild, next(), gesture()), ({ attachments }) => attachments.length > 0),
      );
    return use(round, bot);
  });
}

const guild = guildOf(200);
guild.people[0].managesServer = true;
const scratch = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));
const CATALOG = join(scratch, 'catalog.json');
await writeFile(CATALOG, JSON.stringify(catalogWith(() => ({}))));
const opening = () => command('open', { box: 'pack' });

await withGame(
  catalogWith((index) => ({ art: art[index].hash })),
  async ({ url, game }) => {
    for (const each of art) await storeArt(game, guild.id, each);
    await withPictures(undefined, { DATABASE_URL: url }, guild, async (round, bot) => {
      const { today, released } = await withEmptyDatabase((DATABASE_URL) =>
        withPictures(builtRelease(), { DATABASE_URL, CATALOG }, guild, (releasedRound) =>
          interleaved(ROUNDS, { today: () => round(opening), released: () => releasedRound(opening) }),
        ),
      );
      const [unseen, seen] = [inTurn(ids), inTurn(ids.slice(0, EACH_ROUND))];
      const { first, again } = await interleaved(ROUNDS, {
        first: () => round(() => command('card', { item: unseen() })),
        again: () => round(() => command('card', { item: seen() })),
      });
      const rows = {
        'Reveal with art': today,
        [`Reveal on ${FIRST_RELEASE}`]: released,
        '/card': first,
        '/card again': again,
      };
      console.table(
        Object.entries(rows).map(([what, rounds]) => ({ what, 'median ms': rounded(medianOf(rounds, 'medianMs')) })),
      );
      console.log(`Peak memory: ${rounded(await bot.peakMegabytes())} MB`);
      judge(`a reveal's time over ${FIRST_RELEASE}'s`, ratioOf(today, released, 'medianMs'), { atMost: 1.3 });
      judge("a first /card's time over a later one's", ratioOf(first, again, 'medianMs'), { atLeast: 5 });
    });
  },
);
await rm(scratch, { recursive: true });
