import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Game } from '../src/engine/game/game.ts';
import { auditLedger } from '../src/engine/ledger/audit.ts';
import { addToCart, cartEmpty, checkOut } from '../src/features/cart/api.ts';
import { startDeal, takeTurn, visitTable } from '../src/features/deal/api.ts';
import { dropsOf, openPurchase } from '../src/features/opening/api.ts';
import { playerOf } from '../src/features/player/api.ts';
import { loadHooks } from '../src/features/registry.ts';
import { sell } from '../src/features/selling/api.ts';
import { acceptOffer, makeOffer } from '../src/features/trade/api.ts';
import { snowflake } from '../src/playground/standin/snowflake.ts';
import { ARCADE } from './support/arcade.ts';
import { documentOf } from './support/catalogs.ts';
import { sharedDatabase } from './support/database.ts';
import { seededEntropy } from './support/entropy.ts';

test('a cart, a checkout, an opening, a sale, a trade and a deal are played through the apis alone', async () => {
  const { db } = await sharedDatabase();
  const [firstCatalog, hooks, guildId] = [documentOf(ARCADE), await loadHooks(), snowflake()];
  const game = new Game({ db, firstCatalog, hooks, clock: () => new Date(), entropy: seededEntropy('headless') });
  const [ana, ben] = ['1', '2'].map((userId) => () => ({ guildId, userId, requestId: randomUUID(), roleIds: [] }));
  const holdingsOf = async (player) => Object.fromEntries((await playerOf(game, player())).holdings);

  await expect(checkOut(game, ana())).rejects.toMatchObject({ code: cartEmpty.code });
  await addToCart(game, ana(), { item: { typed: 'Crate' }, quantity: 3 });
  const receipt = await checkOut(game, ana());
  expect(await holdingsOf(ana)).toEqual({ cash: 17_000, gold: 100, crate: 3 });

  const opening = await openPurchase(game, ana(), receipt.operation.number);
  expect([...dropsOf(opening.operation.outcome)]).toEqual([['ring', 3]]);
  await sell(game, ana(), { item: { typed: 'ring' }, quantity: 1 });
  expect(await holdingsOf(ana)).toEqual({ cash: 17_600, gold: 100, ring: 2 });

  const offer = await makeOffer(game, ana(), {
    partner: { userId: ben().userId },
    offered: { thing: { typed: 'ring' }, amount: '2' },
    asked: { thing: { typed: 'gold' }, amount: '5' },
  });
  await acceptOffer(game, ben(), offer);
  expect(await holdingsOf(ben)).toEqual({ cash: 20_000, gold: 95, ring: 2 });

  const { terms } = await visitTable(game, ana(), { typed: 'Paid' });
  let state = await startDeal(game, ana(), { table: 'paid', fingerprint: terms.fingerprint, own: 1 });
  state = await takeTurn(game, ana(), { game: state.live.game, step: state.live.step, move: 2 });
  const { offer: bankersOffer } = state.live.position.phase;
  state = await takeTurn(game, ana(), { game: state.live.game, step: state.live.step, move: 'deal' });
  expect(state.end.payout).toBe(bankersOffer);
  expect(await holdingsOf(ana)).toEqual({ cash: 17_600 - 700 + bankersOffer, gold: 105 });
  expect((await auditLedger(db, guildId)).discrepancies).toEqual([]);
});
