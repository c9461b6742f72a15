import { beforeAll, beforeEach, expect, test } from 'vitest';
import { Directory } from '../../src/discord/client/directory.ts';
import { renderScreen } from '../../src/discord/screens/render.ts';
import { countersOf } from '../../src/engine/game/luck.ts';
import { auditLedger } from '../../src/engine/ledger/audit.ts';
import { operations } from '../../src/engine/ledger/tables.ts';
import { loadLocales } from '../../src/languages/registry.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { useBot } from '../support/bot.ts';
import { closedCases } from '../support/deal.ts';
import { FEATURES } from '../support/features.ts';
import { differenceIn, proofIn } from '../support/proofs.ts';
import { Reply } from '../support/reply.ts';
import { TestPlayer } from '../support/server.ts';

const TRANSLATIONS = await loadLocales();
const HOUR = 3_600_000;
const VIP = '400000000000000001';

export async function changeIn(player, act) {
  const before = await player.holdings();
  await act();
  const after = await player.holdings();
  const changes = Object.keys({ ...before, ...after }).map((id) => [id, (after[id] ?? 0) - (before[id] ?? 0)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

/** Tests that a server goes on from where a release left it, in a database that it filled. `testMore` adds a later format's. */
export function testPlayingOn(
  { now, guild, holdings, pity, board, messages },
  { location, db },
  testMore = (_given) => {},
) {
  const bot = useBot({ translations: TRANSLATIONS, database: () => ({ location, db }) });
  const server = { bot, guild, id: guild.id };
  const players = guild.people.map((person) => new TestPlayer(server, person));
  const [ana, ben] = players;

  beforeAll(() => bot.discord.addGuild(guild));
  beforeEach(() => {
    bot.now = new Date(now);
    bot.servers.push(server);
  });

  /** A message as the release posted it. */
  function posted(name) {
    const { channelId, onlyFor, content, embeds, components, attachments } = messages[name];
    const files = attachments.map(({ filename }) => ({ name: filename, bytes: Buffer.alloc(1) }));
    const message = bot.discord.messages.post({ channelId, onlyFor }, { content, embeds, components }, files);
    return new Reply(ana, undefined, [message]);
  }

  test('the ledger balances, and gives everyone what they held', async () => {
    expect((await auditLedger(db)).discrepancies).toEqual([]);
    for (const [name, held] of Object.entries(holdings)) {
      expect(await players.find(({ person }) => person.name === name).holdings(), name).toEqual(held);
    }
  });

  test('every stored operation can still be told', async () => {
    const operationViews = new Directory(FEATURES).operationViews;
    const told = (await db.select().from(operations)).filter(({ kind }) => operationViews.has(kind));
    expect(new Set(told.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(15);
    for (const operation of told) {
      const [view, player] = [operationViews.get(operation.kind), await bot.game.player(operation)];
      const details = view.details?.(operation, { player, playerName: 'Ana', locale: ENGLISH, page: 0 });
      expect(
        ENGLISH.plain(view.summary(operation, player)) +
          JSON.stringify(details ? renderScreen(details, { ownerId: ana.id, locale: ENGLISH }) : ''),
      ).not.toMatch(/undefined|NaN/);
    }
  });

  test('the live deal is finished from its old message, and pays the case that was chosen', async () => {
    const change = await changeIn(ana, async () => {
      for (let reply = posted('deal'), moves = 0; moves < 5; moves++) {
        reply = await reply.press(reply.buttons.includes('No Deal') ? 'No Deal' : closedCases(reply)[0]);
      }
    });
    expect(change).toEqual({ cash: board[0] });
  });

  test('the open trade is accepted', async () => {
    expect(await changeIn(ben, () => posted('trade').press('Accept', ben))).toEqual({ thimble: 1, locket: -1 });
  });

  test('an old "Checkout" pays for its cart, at the discount that was shown', async () => {
    expect(await changeIn(ana, () => posted('cart').press('Checkout'))).toEqual({ thimble: 2, cash: -96 });
  });

  test('pity counts on, and one proof covers draws from before and after', async () => {
    expect(Object.fromEntries(countersOf(await ana.state()))).toEqual(pity);
    await ana.buy({ crate: 6 });
    await ana.run('open', { box: 'crate', count: 6, instant: true });
    const proof = proofIn(await ana.run('fair reveal'));
    expect([proof.openings.length, differenceIn(proof)]).toEqual([2, undefined]);
  });

  test('a retired item sells by its last definition, and cannot be bought', async () => {
    expect(await changeIn(ana, () => ana.run('sell', { item: 'fan' }))).toEqual({ fan: -1, cash: 100 });
    expect(await changeIn(ana, () => ana.buy({ fan: 1 }))).toEqual({});
  });

  test("a player's cap still holds", async () => {
    expect((await ben.run('open', { box: 'wheel', count: 2 })).text).toMatch(/cap.*\$10\.00/s);
  });

  testMore({ bot, players, posted });

  test('the timed role ends on time', async () => {
    for (const hours of [23, 25]) {
      bot.now = new Date(Date.parse(now) + hours * HOUR);
      await bot.runDueTasks();
      expect(ana.person.roleIds.includes(VIP)).toBe(hours < 24);
    }
  });

  return bot;
}
