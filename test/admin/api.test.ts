import { expect, test } from 'vitest';
import {
  changeSettings,
  grant,
  inspect,
  isAdmin,
  previewUndo,
  referenceOf,
  undo,
} from '../../src/features/admin/api.ts';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';

const bot = useBot();

test('the api grants, previews and undoes from typed text alone', async () => {
  const { boss, ana } = await adminShop(bot);
  const user = { id: ana.id };
  const { operation } = await grant(bot.game, boss.actor, { user, item: 'the raven', amount: '2' });
  const { reversal } = await previewUndo(bot.game, boss.actor, { userId: ana.id, number: operation.number });
  expect([reversal.taken, await ana.holdings()]).toEqual([[['raven', 2]], { cash: 5000, raven: 2 }]);

  await undo(bot.game, boss.actor, { typed: referenceOf(ana.actor, operation.number) });
  const { entries } = await inspect(
    bot.game,
    boss.actor,
    { user, kinds: ['grant', 'undo'], page: 0 },
    ({ kind }) => kind,
  );
  expect([entries.map(({ status }) => status), await ana.holdings()]).toEqual([['final', 'undone'], { cash: 5000 }]);
});

test('the api lets only a manager set or clear the admin role', async () => {
  const { boss, ana, role } = await adminShop(bot);
  await changeSettings(bot.game, boss.actor, { set: { adminRole: role.id }, managesServer: true });
  const [keeper, rights] = [{ ...ana.actor, roleIds: [role.id] }, { managesServer: false }];
  for (const change of [{ set: { adminRole: '1' } }, { clear: 'adminRole' }]) {
    await expect(changeSettings(bot.game, keeper, { ...change, ...rights })).rejects.toMatchObject({
      code: 'not-manager',
    });
  }
  expect([await isAdmin(bot.game, keeper, rights), await isAdmin(bot.game, ana.actor, rights)]).toEqual([true, false]);
});
