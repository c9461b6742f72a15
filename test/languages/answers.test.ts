import { expect, test } from 'vitest';
import { loadLocales } from '../../src/languages/registry.ts';
import { runnableCommands } from '../../src/playground/standin/rules/commands.ts';
import { adminShop, latestPost } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { MEADOW, wait } from '../support/spawns.ts';

const translations = await loadLocales();
const bot = useBot({ translations, pictures: true });

async function shopIn(serverLocale, playerLocale, data = undefined) {
  const shop = await adminShop(bot, data);
  bot.discord.setLocale(shop.server.guild, serverLocale);
  for (const { person } of [shop.ana, shop.boss]) person.locale = playerLocale;
  return shop;
}

/** The language of a private answer, and that of a public one. */
async function languagesOf(player) {
  const replies = [await player.run('balance'), await player.run('collection')];
  expect(replies.map(({ isPublic }) => isPublic)).toEqual([false, true]);
  return replies.map(({ text }) => (/Guthaben|Sammlung/.test(text) ? 'de' : /balance|Collection/.test(text) && 'en'));
}

test.each([
  ['en-US', 'de', ['de', 'en']],
  ['de', 'en-US', ['en', 'de']],
  ['de', 'ja', ['en', 'de']],
  ['ja', 'en-GB', ['en', 'en']],
])(
  "with auto, in a server in %s a player in %s reads their own in private, and the server's in public",
  async (...given) => {
    const [server, player, expected] = given;
    expect(await languagesOf((await shopIn(server, player)).ana)).toEqual(expected);
  },
);

test.each(translations.map(({ tag }) => tag))('%s has words of its own, and its own way with numbers', async (tag) => {
  const { ana } = await shopIn('en-US', tag, MEADOW);
  await ana.give({ cash: 1_234_557 });
  const { text } = await ana.run('balance');
  expect(text).toContain((1_234_567).toLocaleString(tag));
  expect(text).not.toContain("Ana's balance");
});

test('the setting decides both at once, survives a restart, and can be cleared', async () => {
  const { boss, ana } = await shopIn('en-US', 'ja');
  expect((await boss.run('admin settings', { language: 'de' })).text).toContain('Gespeichert. Sprache: Deutsch');
  expect(await languagesOf(ana)).toEqual(['de', 'de']);
  await bot.restart();
  expect(await languagesOf(ana)).toEqual(['de', 'de']);
  expect((await boss.run('admin settings', { clear: 'language' })).text).toContain('Saved. Language: auto');
  ana.person.locale = 'de';
  await boss.run('admin settings', { language: 'en-US' });
  expect(await languagesOf(ana)).toEqual(['en', 'en']);
});

test("a public message stays in the server's language through its frames and presses, and a refusal is the player's", async () => {
  const { ana, server } = await shopIn('de', 'en-US');
  await ana.give({ raven: 1 });
  const reveal = await ana.run('open', { box: 'raven' });
  expect(reveal.text).toMatch(/Ana hat .* geöffnet/);
  const album = await ana.run('collection');
  expect((await album.pick(/Common/)).text).toContain('gesammelt');
  expect((await album.pick(/Common/, server.join('Ben'))).text).toContain('belong to another player');
});

test("the courier's posts are in the server's language, or the setting's", async () => {
  const { ana, boss } = await shopIn('de', 'en-US', MEADOW);
  expect((await boss.run('admin spawn')).text).toContain('A spawn is posted');
  expect((await latestPost(ana, /aufgetaucht/).press('Mitmachen')).text).toContain('You are in the draw');
  await wait(bot, 40);
  expect(latestPost(ana).text).toContain('hat mitgemacht und bekommt es');
  await boss.run('admin settings', { language: 'en-US' });
  await boss.run('admin spawn');
  expect(latestPost(ana).text).toContain('Something has appeared');
});

test("a public picture's words are the server's", async () => {
  const pictureIn = async (serverLocale, playerLocale) => {
    const { ana } = await shopIn(serverLocale, playerLocale, { ...MEADOW, pets: [{ id: 'cat' }] });
    await ana.give({ lamp: 1 });
    const replies = [await ana.run('card', { item: 'cat' }), await ana.run('open', { box: 'lamp' })];
    return replies.map((reply) => reply.file().toString('base64'));
  };
  const [german, mixed, english] = [
    await pictureIn('de', 'de'),
    await pictureIn('de', 'ja'),
    await pictureIn('ja', 'de'),
  ];
  expect(german.map((each, at) => [each === mixed[at], each === english[at]])).toEqual([
    [true, false],
    [true, false],
  ]);
});

test('what the bot has named is found by its German name, and still by its English one', async () => {
  const { ana } = await shopIn('de', 'de', example('built-in'));
  expect(await ana.suggest('shop', 'tab', 'glucks')).toEqual([{ name: 'Glücksspiel', value: 'gambling' }]);
  expect((await ana.suggest('collection', 'set', 'alles')).map(({ name }) => name)).toEqual(['Alles']);
  for (const tab of ['Begleiter', 'pets'])
    expect((await ana.run('shop', { tab })).text).toContain('ein Begleiter aktiv');
  for (const board of ['sammlung', 'collection'])
    expect((await ana.run('leaderboard', { board })).text).toContain('Rangliste · Sammlung');
});

test('amounts are shown and typed the German way, in options and forms', async () => {
  const { boss, ana, grant, server } = await shopIn('en-US', 'de');
  const before = (await ana.holdings()).cash;
  expect((await grant('cash', '1.200,50 $')).text).toContain('1.200,50\u00a0$ an Ana gegeben');
  await grant('cash', '1.500');
  expect((await grant('cash', '1,500')).text).toContain('„1,500“ kann 1500 oder 1,5 bedeuten');
  expect((await ana.holdings()).cash - before).toBe(270_050);

  const ben = server.join('Ben');
  const answers = [
    await ana.run('limits spend', { currency: 'cash', amount: '1.500' }),
    await boss.run('admin code', { code: 'HALLO', item: 'cash', amount: '1.500' }),
  ];
  for (const { text } of answers) expect(text).toContain('1.500,00\u00a0$');
  expect((await ana.run('trade', { user: ben.id, give: 'cash', 'give-amount': '1.500' })).text).toContain('$1,500.00');

  const form = await (await ana.run('buy', { item: 'raven' })).pick(/Raven/).then((line) => line.press('Menge…'));
  expect((await form.submit({ quantity: '1.000' })).text).toContain('1.000 × ');
});

test("an owner's numbers are read and filled in the German way", async () => {
  const { boss } = await shopIn('en-US', 'de', MEADOW);
  const preview = await boss.run('admin item', { name: 'Luna Moth', price: '1.500', weight: '1,125' });
  await preview.press('Übernehmen');
  const { prices, weight } = (await boss.state()).catalog.get('moth');
  expect([prices[0].cost.get('cash'), weight]).toEqual([1_500, { digits: 1_125n, places: 3 }]);
  expect((await boss.run('admin item', { name: 'Luna Moth', price: '1,500' })).text).toContain('ist mehrdeutig');

  const items = await (await boss.run('admin edit')).pick('Items und Rollen');
  const form = await (await items.pick('Luna Moth')).pick('Seltenheit und Drops');
  const inputs = form.exchange.modal.components.map(({ component }) => component);
  expect(inputs.find(({ custom_id }) => custom_id === 'weight').value).toBe('1,1250');
  await (await form.submit({ weight: '2,125' })).press('Übernehmen');
  expect((await boss.state()).catalog.get('moth').weight).toEqual({ digits: 2_125n, places: 3 });
});

test("a catalog's and a list's errors come from their thread in the reader's language", async () => {
  const { boss } = await shopIn('en-US', 'de');
  const fileOf = (name, text) => ({ file: { name, base64: Buffer.from(text).toString('base64') } });
  const slip = JSON.stringify(example('three-boxes', (data) => Object.assign(data.items[0], { rarity: 'comon' })));
  expect((await boss.run('admin reseed', fileOf('shop.json', slip))).text).toMatch(/'comon' ist unbekannt.*meinst du/);
  expect((await boss.run('admin import', fileOf('cards.csv', 'name\n'))).text).toContain('die Liste ist leer');
});

test('commands, options and choices are registered with their translations, and keep their names', () => {
  const { description_localizations: described, options } = bot.discord.commands.find(
    ({ path }) => path === 'admin settings',
  );
  const option = (wanted) => options.find(({ name }) => name === wanted);
  expect(described.de).toBe('Einstellungen dieses Servers ansehen oder ändern');
  expect(option('trading').description_localizations.de).toContain('tauschen');
  expect(option('trading').choices[0]).toMatchObject({ name: 'on', value: 'on', name_localizations: { de: 'an' } });
  expect(option('language').choices).toContainEqual({ name: 'Deutsch', value: 'de' });
});

// The bot's own commands, in every language, have passed the same check as it started.
test('of the 8,000 characters of a command, a text takes those of its longest translation', () => {
  const commandWith = (description_localizations) => {
    const described = (name) => ({ name, description: 'x', description_localizations });
    const options = Array.from({ length: 19 }, (_, number) => ({ ...described(`o${number}`), type: 3 }));
    return [{ ...described('a'), options: [...'bcde'].map((name) => ({ ...described(name), type: 1, options })) }];
  };
  expect(runnableCommands(commandWith({ de: 'x'.repeat(90), fr: 'x'.repeat(90) }))).toHaveLength(4);
  expect(() => runnableCommands(commandWith({ de: 'x', fr: 'x'.repeat(100) }))).toThrow(/8000/);
});
