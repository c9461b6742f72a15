import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { luckOf } from '../../src/engine/game/luck.ts';
import { proofOf, reveal } from '../../src/features/fairness/api.ts';
import { proofScreen } from '../../src/features/fairness/discord/proof-view.ts';
import { open } from '../../src/features/opening/api.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { gapBetween } from '../../src/rules/proofs/verify.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { differenceIn, proofIn } from '../support/proofs.ts';

const bot = useBot();
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const commitmentIn = (reply) => /[0-9a-f]{64}/.exec(reply.text)[0];

async function wisher(wishes = 200) {
  const ana = await bot.player(example('banner'));
  await ana.give({ wish: wishes });
  return ana;
}
const wish = (player, count) => player.run('open', { box: 'wish', count, instant: true });

test('a player who calls a streak rigged can replay every draw, across a new seed and a reseed', async () => {
  const ana = await bot.player(example('banner'));
  const commitment = commitmentIn(await ana.run('fair status'));
  const { secret } = luckOf(await ana.state());
  const shown = [await ana.run('odds', { box: 'wish' }), await ana.buy({ wish: 60, recruit: 3 })];
  for (const { text } of shown) expect([text.includes(commitment), text.includes(secret)]).toEqual([true, false]);

  await wish(ana, 25);
  await ana.run('fair seed', { value: 'a:1:**b**' });
  await wish(ana, 1);
  await ana.server.reseed(
    example('banner', ({ boxes }) => Object.assign(boxes[0].odds, { 'five-star': 40 }) && boxes.pop()),
  );
  await (await ana.run('open')).press('Open all');

  const reply = await ana.run('fair reveal');
  const proof = proofIn(reply);
  expect([reply.isPublic, proof.secret, sha256(proof.secret), differenceIn(proof)]).toEqual([
    false,
    secret,
    commitment,
    undefined,
  ]);
  expect(proof.openings.map(({ box, count, catalogVersion }) => [box, count, catalogVersion])).toEqual([
    ['wish', 25, 1],
    ['wish', 1, 1],
    ['recruit', 3, 2],
    ['wish', 34, 2],
  ]);
  const won = {};
  for (const [id, count] of proof.openings.flatMap(({ results }) => Object.entries(results)))
    won[id] = (won[id] ?? 0) + count;
  const { gems: _gems, ...held } = await ana.holdings();
  expect(won).toEqual(held);
  expect(reply.text).toContain(commitmentIn(await ana.run('fair status')));
  expect(luckOf(await ana.state()).secret).not.toBe(secret);
});

test('neither a new seed nor a reveal resets pity, and going back to a seed repeats no roll', async () => {
  const ana = await wisher();
  for (const value of ['lucky', 'other', 'lucky']) {
    await ana.run('fair seed', { value });
    await wish(ana, 3);
  }
  const { pity } = (await ana.state()).state;
  expect(pity['since:group:wishes:five-star']).toBe(9);
  const first = proofIn(await ana.run('fair reveal'));
  expect(first.openings.map(({ seed, counter }) => `${seed}:${counter}`)).toEqual(['lucky:0', 'other:3', 'lucky:6']);

  await wish(ana, 100);
  const second = proofIn(await ana.run('fair reveal'));
  expect([second.start, second.openings.length, differenceIn(second)]).toEqual([{ counter: 0, pity }, 1, undefined]);
});

test('a double click reveals once, and the proof can be fetched again, even after a restart', async () => {
  const ana = await wisher();
  await wish(ana, 5);
  const status = await ana.run('fair status');
  const [first, second] = await Promise.all([1, 2].map(() => status.press('Reveal and get proof')));
  await bot.restart();
  await wish(ana, 5);
  const again = await (await ana.run('fair status')).press('Last proof');
  const fromHistory = await (await (await ana.run('history')).pick(/Revealed/)).press('Get the proof');
  const late = await status.press('Reveal and get proof');
  expect(proofIn(first).openings).toHaveLength(1);
  for (const reply of [second, again, fromHistory, late]) expect(proofIn(reply)).toEqual(proofIn(first));
  expect(luckOf(await ana.state()).counter).toBe(5);
});

test('a seed is shown as typed, and can be set by button', async () => {
  const ana = await wisher();
  const form = await (await ana.run('fair status')).press('Set my seed');
  const status = await form.submit({ seed: ' `@everyone` [x](https://example.com) 🐦 ' });
  expect(status.markdown).toContain('\\`\\@everyone\\` \\[x\\](https\\://example.com) 🐦');
  expect(status.text).not.toContain('Not yet set');
  await wish(ana, 2);
  expect(differenceIn(proofIn(await ana.run('fair reveal')))).toBeUndefined();
  expect((await ana.run('fair status')).text).toContain('Not yet set by you');
});

test.each(['a\0b', 'a\nb', '\ud83d', '   ', 'x'.repeat(65)])(
  'the seed %j is refused, and changes nothing',
  async (value) => {
    const ana = await wisher();
    const before = luckOf(await ana.state());
    expect((await ana.run('fair seed', { value })).text).toContain('1 to 64 characters');
    expect(luckOf(await ana.state())).toEqual(before);
  },
);

test('luck sets drops seen against drops expected', async () => {
  const ana = await bot.player();
  expect((await ana.run('fair status')).text).toContain('Open a box');
  await ana.give({ geegee: 10, raven: 10 });
  await ana.run('open', { box: 'geegee', count: 10, instant: true });
  await ana.run('fair reveal');
  await ana.run('open', { box: 'raven', count: 10, instant: true });
  const { catalog, holdings } = await ana.state();
  const seen = (rarity) => holdings.filter((id) => catalog.get(id).rarity?.id === rarity).total;
  const { text } = await ana.run('fair status');
  expect(text).toContain(`Epic ${seen('epic')} seen · 4.5 expected`);
  expect(text).toContain(`Common ${seen('common')} seen · 39 expected`);
});

test('a proof holds finished deal games, and nothing of a live one', async () => {
  const ana = await bot.player(example('deals'));
  const playToOffer = async () => {
    let game = await ana.run('deal', { table: example('deals').deals[0].id });
    for (const label of ['1', '2']) game = await game.press(label);
    return game;
  };
  await (await playToOffer()).press('Deal');
  await playToOffer();
  const reply = await ana.run('fair reveal');
  const proof = proofIn(reply);
  expect([proof.deals.length, differenceIn(proof)]).toEqual([1, undefined]);
  expect(JSON.stringify(proof)).not.toContain((await ana.state()).state.dealGame.secret);
  expect(differenceIn(proof, ({ deals }) => deals[0].payout++)).toMatch(/Deal game #\d+ differs: its 'payout'/);
});

test('a long history comes in parts that each verify alone and join end to end', async () => {
  const ana = await wisher(500);
  for (let left = 205; left > 0; left--) await open(bot.game, ana.actor, { box: 'wish', count: 2 });
  const revealed = await reveal(bot.game, ana.actor);
  const divided = async (range) => {
    const proof = await proofOf(bot.game, ana.actor, revealed, { mostBytes: 10_000, ...range });
    return { ...proof, wanted: proof.wanted.map(({ json }) => JSON.parse(json)) };
  };
  const { wanted, parts, boxes } = await divided({});
  expect([wanted.length, boxes, wanted.flatMap((part) => part.openings).length]).toEqual([parts, 410, 205]);
  expect(parts).toBeGreaterThan(3);
  for (const [index, part] of wanted.entries()) {
    expect(JSON.stringify(part).length).toBeLessThan(10_600);
    expect([differenceIn(part), index && gapBetween(wanted[index - 1], part)]).toEqual([undefined, index && undefined]);
  }
  expect(gapBetween(wanted[0], wanted[2])).toContain('does not begin where');
  expect((await divided({ firstPart: 2, lastPart: 2 })).wanted).toEqual([wanted[1]]);
});

test('a part of a proof that Discord would not take is compressed, and the message says to unpack it', async () => {
  const ana = await wisher(1);
  await ana.run('open', { box: 'wish', instant: true });
  const revealed = await reveal(bot.game, ana.actor);
  const divided = await proofOf(bot.game, ana.actor, revealed, { mostBytes: 10_000 });
  const huge = { ...JSON.parse(divided.wanted[0].json), padding: 'x'.repeat(10 * 1024 * 1024) };
  const { files, embeds } = await proofScreen(
    revealed,
    { ...divided, wanted: [{ part: 1, json: JSON.stringify(huge) }] },
    0,
  );
  expect(files.map(({ name }) => name)).toEqual([`proof-${revealed.number}.json.gz`]);
  expect(JSON.parse(gunzipSync(files[0].data))).toEqual(huge);
  expect(ENGLISH.markdown(embeds[0].description)).toMatch(/verify proof-\d+\.json\n.*Unpack any file/s);
});

test("a part with another player's id does not join the one before it", () => {
  const standing = { counter: 3, pity: {} };
  const first = { part: 1, parts: 2, user: '1', guild: '9', end: standing };
  const second = { part: 2, parts: 2, user: '1', guild: '9', start: standing };
  expect(gapBetween(first, second)).toBeUndefined();
  expect(gapBetween(first, { ...second, user: '2' })).toContain("differ in 'user'");
});
