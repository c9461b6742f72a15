import { expect, test } from 'vitest';
import { OPTION } from '../../src/playground/standin/model.ts';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { FEATURES } from '../support/features.ts';

const bot = useBot();

const REFUSED = 'needs the Manage Server permission';

test('every /admin subcommand, suggestion and button refuses an ordinary member', async () => {
  const { ana } = await adminShop(bot);
  await ana.run('daily');
  const commands = bot.discord.commands.filter(({ path }) => path.startsWith('admin '));
  expect(commands.length).toBeGreaterThanOrEqual(11);
  for (const { path, options } of commands) {
    const sample = ({ type }) => ({ [OPTION.user]: ana.id, [OPTION.integer]: 1 })[type] ?? '1';
    const required = Object.fromEntries(
      options.filter((each) => each.required).map((each) => [each.name, sample(each)]),
    );
    const reply = await ana.run(path, required);
    expect([path, reply.text, reply.isPublic]).toEqual([path, expect.stringContaining(REFUSED), false]);
    for (const { name } of options.filter((each) => each.autocomplete))
      expect(await ana.suggest(path, name, '')).toEqual([]);
  }

  const { message } = await ana.run('balance');
  const adminFeatures = FEATURES.filter(({ commands = [] }) => commands.some(({ group }) => group?.name === 'admin'));
  // What an admin posts for members to press.
  const isForMembers = ({ route }) => /^(gift-claim|redeem|panel|spawn-)/.test(route.name);
  for (const { route } of adminFeatures
    .flatMap(({ handlers = [] }) => handlers)
    .filter((each) => !isForMembers(each))) {
    const values = ['1', '1', '1', '1', '1'].map((_, n, all) => all.slice(0, n + 1)).find((each) => route.read(each));
    const reply = await ana.perform({
      type: 'press',
      message,
      customId: ['1', route.name, ana.id, 0, ...values].join(':'),
    });
    expect([route.name, reply.text]).toEqual([route.name, expect.stringContaining(REFUSED)]);
  }
});

test('the admin role opens the tools until it is lost, but cannot change itself', async () => {
  const { server, boss, ana, role } = await adminShop(bot);
  const mod = server.join('Mod', { roleIds: [role.id] });
  expect((await mod.run('admin stats')).text).toContain(REFUSED);
  await boss.run('admin settings', { 'admin-role': role.id });

  const granted = await mod.run('admin grant', { user: ana.id, item: 'cash', amount: '1' });
  expect(granted.text).toContain('Granted $1.00');
  for (const options of [{ clear: 'admin-role' }, { 'admin-role': role.id, 'time-zone': 'Asia/Tokyo' }]) {
    expect((await mod.run('admin settings', options)).text).toContain('Only someone with Manage Server');
  }
  expect((await (await mod.run('admin settings')).pick('Admin role')).text).toContain(
    'Only someone with Manage Server',
  );
  expect((await mod.state()).settings).toEqual({ adminRole: role.id });

  mod.person.roleIds.pop();
  expect((await granted.press('Undo')).text).toContain(REFUSED);
  expect(await ana.holdings()).toEqual({ cash: 5100 });
});

test("one server's admin can neither see nor change another's data", async () => {
  const theirs = await adminShop(bot, example('adventurer'));
  await theirs.boss.run('admin settings', { 'time-zone': 'Asia/Tokyo', 'admin-channel': theirs.log.id });
  const theirGrant = await theirs.grant('gold', '4321');
  await theirs.ana.run('open', { box: 'standard' });
  const reference = await theirs.referenceTo('granted');
  const [before, loggedBefore] = [await theirs.ana.state(), theirs.postedIn(theirs.log)];

  const ours = await adminShop(bot);
  const ana = ours.server.join('Ana', { id: theirs.ana.id });
  expect((await ours.boss.run('admin inspect', { user: ana.id })).text).toContain('has not played here');
  expect(await ours.boss.suggest('admin undo', 'operation', '')).toEqual([]);
  expect(await ours.boss.suggest('admin take', 'item', '', { user: ana.id })).toEqual([]);

  // The same person now has an operation with the same number in both servers.
  await ours.grant('cash', '1', ana);
  expect((await ours.undo(reference)).text).toContain('No operation in this server');
  expect(await ana.holdings()).toEqual({ cash: 5100 });
  for (const [path, options] of [['inspect', { user: ana.id }], ['stats'], ['audit'], ['settings']]) {
    expect((await ours.boss.run(`admin ${path}`, options)).text).not.toMatch(
      new RegExp(`Gold|4,321|Pool|Tokyo|${theirs.boss.id}`),
    );
  }

  const outsider = ours.server.join('Boss', { id: theirs.boss.id });
  expect((await theirGrant.press('Undo', outsider)).text).toContain(REFUSED);
  await ours.boss.run('admin settings', { clear: 'time-zone' });
  await ours.take('cash', '51', ana);
  expect([await theirs.ana.state(), theirs.postedIn(theirs.log)]).toEqual([before, loggedBefore]);
});
