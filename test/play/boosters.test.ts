import { expect, test } from 'vitest';
import { open } from '../../src/features/opening/api.ts';
import { framesOf } from '../../src/features/opening/discord/frames-view.ts';
import { pictureOf } from '../../src/features/opening/discord/picture-view.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { upload } from '../support/files.ts';
import { replayByThePage } from '../support/page-verifier.ts';
import { differenceIn, proofIn } from '../support/proofs.ts';

const bot = useBot();
const BOX = 'spring-booster';
const PLAIN = { id: 'plain', anyTags: ['spring'], bonus: { points: 1 }, odds: { common: 1, rare: 1 } };
const shop = (chance, change = (_box, _data) => {}) =>
  example('boosters', (data) => {
    data.boxes[0].special.chance = chance;
    data.boxes.push({ ...PLAIN });
    change(data.boxes[0], data);
  });

async function holder(data, packs = 1) {
  const ana = await bot.player(data);
  await ana.give({ [BOX]: packs });
  return ana;
}

test('a pack is shown in slot order with its bonus, and gives the common that the player lacks first', async () => {
  const ana = await holder(shop(0));
  await ana.give({ windfall: 1 });
  await ana.spend({ windfall: 1 });
  const reply = await ana.run('open', { box: BOX, instant: true });
  const lines = reply.message.embeds[0].fields[0].value.split('\n');
  expect(lines).toHaveLength(5);
  expect(lines[0]).toMatch(/Wobbly Ladder.*🆕/);
  expect(lines[4]).toMatch(/Grafter|Scarecrow|Blossom/);
  expect(reply.text).toContain('Bonus: 5 Pack Points');
  expect([(await ana.holdings()).points, await ana.itemCount()]).toEqual([5, 5]);
});

test('a special pack gets a frame, a heading and a picture of its own', async () => {
  const ana = await holder(shop(100), 2);
  expect((await ana.run('open', { box: BOX })).text).toContain('### ✨ Golden Pack!');
  const { operation, player } = await open(bot.game, ana.actor, { box: BOX });
  const frames = framesOf(player.catalog, operation, 'Ana', {}).map(({ embeds }) =>
    ENGLISH.plain(embeds[0].description),
  );
  expect(frames[1]).toContain('Golden Pack!');
  const { title, cards } = pictureOf(ENGLISH, player.catalog, operation.outcome);
  expect([title, cards.map(({ id }) => id)]).toEqual(['Golden Pack', Array(5).fill('first-blossom')]);
});

test("/odds gives a pack's chances for a box and for each slot, with the player's pity", async () => {
  const ana = await holder(example('boosters'));
  const { text } = await ana.run('odds', { box: BOX });
  for (const part of [
    'Mythic 14.37% · 0.15 a box',
    'Draws 1 to 3',
    'Draw 5',
    'guaranteed within 20',
    'This pity counts only this draw of each box',
    '0.1% of boxes hold this instead',
    'also gives 5 Pack Points',
    'First Blossom 🆕 14.37%',
  ])
    expect(text).toContain(part);
  expect(text).not.toContain('Late Frost');
});

test('a proof is format 2 only when it needs to be, and replays by the page across a reseed', async () => {
  const ana = await holder(shop(30), 30);
  await ana.give({ plain: 4 });
  await ana.run('open', { box: 'plain', instant: true });
  expect(proofIn(await ana.run('fair reveal')).format).toBe(1);

  await ana.run('open', { box: BOX, instant: true });
  await ana.run('open', { box: BOX, count: 20, instant: true });
  await ana.server.reseed(shop(30, (_box, { boxes }) => boxes.shift()));
  await (await ana.run('open')).press('Open all');
  const proof = proofIn(await ana.run('fair reveal'));
  expect([proof.format, differenceIn(proof), replayByThePage(proof).length]).toEqual([2, undefined, 33]);
  const forget = ({ openings }) => Object.assign(openings[1], { held: 'AA==' });
  expect(differenceIn(proof, forget)).toContain('as never held, which an earlier opening gave');
  expect((await ana.holdings()).points).toBe(30 * 5 + 4);
});

test('a bonus that would overfill a holding refuses the opening', async () => {
  const ana = await holder(shop(0));
  await ana.give({ points: 10 ** 15 - 4 });
  expect((await ana.run('open', { box: BOX })).text).toContain('Pack Points');
  expect((await ana.holdings())[BOX]).toBe(1);
});

test("a reseed's preview shows a change to the special or the bonus", async () => {
  const { boss } = await adminShop(bot, shop(1));
  const data = shop(2, (box) => Object.assign(box.bonus, { points: 6 }));
  const { text } = await boss.run('admin reseed', {
    file: upload('shop.json', data),
  });
  expect(text).toContain('Golden Pack 1% → 2%');
  expect(text).toMatch(/bonus 5 Pack Points → .*bonus 6 Pack Points/);
});
