import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.ts';
import { purgeGuild } from '../../src/engine/servers/purge.ts';
import { artUsage, readArt, storeArt } from '../../src/features/art/api.ts';
import { applyDraft, baseOf, propose as keep, previewOn, writeLines } from '../../src/features/reseed/api.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { BLUE, GREEN, RED, storeFlat } from '../support/art.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

const withArt = (art) => example('three-boxes', (data) => Object.assign(data.items[0], { art }));
const propose = async ({ actor }, art) => {
  const proposal = { origin: { kind: 'default' }, catalog: Buffer.from(JSON.stringify(withArt(art))) };
  return keep(bot.game, actor, await previewOn(bot.game, await baseOf(bot.game, actor.guildId), proposal));
};
const storedOf = async ({ id }, hashes) => [...(await readArt(bot.game, id, hashes)).keys()].sort();

async function pass(hours) {
  bot.now = new Date(bot.now.getTime() + hours * 3_600_000);
  await bot.runDueTasks();
}

test('a picture is stored once in each server, and a purge takes only its own', async () => {
  const [here, there] = [await bot.server(), await bot.server()];
  const [hash] = await Promise.all([here, here, there].map(({ id }) => storeFlat(bot.game, id, 20, 20)));
  expect((await artUsage(bot.game, here.id)).pictures).toBe(1);
  expect(await purgeGuild(bot.game.db, here.id)).toMatchObject({ art: 1 });
  expect([await storedOf(here, [hash]), await storedOf(there, [hash])]).toEqual([[], [hash]]);
});

test('racing uploads cannot pass the quota, and a picture that is there already needs no room', async () => {
  const { id } = await bot.server(example('three-boxes'));
  const game = new Game({ ...bot.game, artMebibytes: 1 });
  const store = (digit) =>
    storeArt(game, id, { hash: digit.repeat(64), bytes: Buffer.alloc(400_000), thumbnail: null });
  const results = await Promise.allSettled([...'12345'].map(store));
  expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['art-full', 'art-full', 'art-full']);
  const { value } = results.find((result) => result.value);
  expect([await store(value[0]), await artUsage(game, id)]).toEqual([value, { pictures: 2, bytes: 800_000 }]);
});

test('the sweep spares art of any version or of a live preview, and takes the rest', async () => {
  const admin = await bot.player();
  const { server } = admin;
  const hashes = await Promise.all([RED, GREEN, BLUE].map((color) => storeFlat(bot.game, server.id, 20, 20, color)));
  const [replaced, previewed] = hashes;
  await server.reseed(withArt(replaced));
  await server.reseed(withArt(undefined));
  await pass(47);
  await propose(admin, previewed);
  expect(await storedOf(server, hashes)).toHaveLength(3);
  await pass(2);
  expect(await storedOf(server, hashes)).toEqual([replaced, previewed].sort());
  await pass(48);
  expect(await storedOf(server, hashes)).toEqual([replaced]);
});

test('a preview warns of art that the server lacks, and can still be applied', async () => {
  const admin = await bot.player();
  const warningsFor = async (art) =>
    (await writeLines(ENGLISH, (await propose(admin, art)).preview.changes.warnings)).join();
  expect(await warningsFor(await storeFlat(bot.game, admin.server.id, 20, 20))).not.toContain('lacks');
  const elsewhere = await storeFlat(bot.game, (await bot.server()).id, 20, 20, BLUE);
  expect(await warningsFor(elsewhere)).toContain(`lacks the art for ${withArt().items[0].name}`);
  expect(await applyDraft(bot.game, admin.actor, (await propose(admin, elsewhere)).draft)).toMatchObject({
    version: 2,
  });
});
