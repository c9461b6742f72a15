import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { isListed } from '../../src/features/reseed/fetching/hosts.ts';
import { requestPicture } from '../../src/features/reseed/fetching/request.ts';
import { useBot } from '../support/bot.ts';
import { importer } from '../support/importing.ts';
import { picture } from '../support/zip.ts';

const bot = useBot();

/** Serves a picture at /N.png, and whatever `pages` adds. */
async function host(pages = {}) {
  const served = { asked: [], mostAtOnce: 0 };
  let atOnce = 0;
  const server = createServer(async ({ url }, response) => {
    served.asked.push(url);
    served.mostAtOnce = Math.max(served.mostAtOnce, ++atOnce);
    await sleep(5);
    atOnce--;
    if (pages[url]) pages[url](response);
    else response.end(await picture(Number.parseInt(url.slice(1), 10)));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const name = `127.0.0.1:${server.address().port}`;
  return Object.assign(served, { name, at: (path) => `http://${name}${path}` });
}

function allow(...hosts) {
  bot.game.artHosts = hosts.map(({ name }) => name);
  onTestFinished(() => void Object.assign(bot.game, { artHosts: [] }));
}

const listOf = (addresses) =>
  ['name,image', ...addresses.map((address, index) => `Card ${index},${address}`)].join('\n');
const redirect = (location) => (response) => response.writeHead(302, { location }).end();
const hasArt = ({ items }) => items.map(({ art }) => art !== undefined);

test('pictures come from listed hosts alone, once each, and a failure leaves the plain card', async () => {
  const other = await host();
  const listed = await host({
    '/moved': redirect('/3.png'),
    '/away': redirect(other.at('/1.png')),
    '/loop': redirect('/loop'),
    '/gone': (response) => response.writeHead(404).end(),
    '/page': (response) => response.end('<html>Sign in first</html>'),
    '/huge': (response) => response.end(Buffer.alloc(11 << 20)),
  });
  allow(listed);
  const { bring, shop, version, owner } = await importer(bot);
  const paths = ['/1.png', '/1.png', '/2.png', '/moved', '/away', '/loop', '/gone', '/page', '/huge'];
  const list = listOf([...paths.map(listed.at), other.at('/2.png')]);
  const preview = await bring('cards.csv', list, { replace: true });
  expect(preview.text).toContain(`add this to ART_HOSTS: ${other.name}`);
  expect(listed.asked).toEqual([]);

  // The message looks only so many times, and with no pause it may run out before the pictures come.
  bot.pause = () => sleep(100);
  const report = await preview.press('Apply');
  expect(report.text).toMatch(
    /5 addresses gave no picture.*outside ART_HOSTS.*no picture there.*not a PNG.*too large/s,
  );
  expect([hasArt(await shop()), await version()]).toEqual([[true, true, true, true, ...Array(6).fill(false)], 3]);
  expect([other.asked, listed.mostAtOnce <= 3]).toEqual([[], true]);
  expect((await owner.run('admin versions')).text).toContain('fetching its pictures');

  expect((await bring('cards.csv', list, { replace: true })).text).toContain('No change');
  await report.press('Try again');
  const count = (path) => listed.asked.filter((each) => each === path).length;
  expect([count('/1.png'), count('/gone'), await version()]).toEqual([1, 2, 3]);
});

test('fetching waits when the host asks, and goes on after a restart', async () => {
  const pages = { '/2.png': (response) => response.writeHead(429).end() };
  const listed = await host(pages);
  allow(listed);
  const { apply, shop } = await importer(bot);

  expect((await apply('cards.csv', listOf(['/1.png', '/2.png'].map(listed.at)), { replace: true })).text).toContain(
    'Fetching pictures',
  );
  await bot.restart();
  allow(listed);
  delete pages['/2.png'];
  bot.now = new Date(bot.now.getTime() + 61_000);
  await bot.runDueTasks();
  expect([hasArt(await shop()), listed.asked.filter((path) => path === '/1.png')]).toEqual([[true, true], ['/1.png']]);
});

test('a new address replaces the picture that the old one gave, and a host listed later is fetched from', async () => {
  const listed = await host();
  const { apply, bring, shop } = await importer(bot);
  await apply('cards.csv', listOf([listed.at('/1.png')]), { replace: true });
  allow(listed);
  await (await bring('cards.csv', listOf([listed.at('/1.png')]))).press('Fetch pictures');
  const [before] = (await shop()).items;
  await apply('cards.csv', listOf([listed.at('/2.png')]));
  const [after] = (await shop()).items;
  expect([before.art?.length, after.art?.length, after.art === before.art]).toEqual([64, 64, false]);
});

test('a body that never ends is given up', async () => {
  const listed = await host({ '/slow': (response) => response.write('.') });
  expect(await requestPicture(listed.at('/slow'), [listed.name], 50)).toBe('slow');
});

test.each([
  ['https://Art.example/a.png', true],
  ['https://art.example:443/a.png', true],
  ['https://art.example:8443/a.png', false],
  ['https://cdn.example:8443/a.png', true],
  ['https://cdn.example/a.png', false],
  ['https://sub.art.example/a.png', false],
  ['https://art.example@other.example/a.png', false],
  ['ftp://art.example/a.png', false],
])('%s is listed: %s', (address, expected) => {
  expect(isListed(['art.example', 'cdn.example:8443'], address)).toBe(expected);
});
