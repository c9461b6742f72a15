// Uses every part of an installed `ravenbox` that needs a file besides its code.
// Usage: node play-installed.js BINARY EMPTY_FOLDER
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

const [binary, folder] = process.argv.slice(2);
const catalog = readFileSync(new URL('../test/fixtures/catalogs/three-boxes.yaml', import.meta.url));
const env = { PATH: process.env.PATH, PORT: '0', LOG_LEVEL: 'warn' };
const run = (args, settings) => execFileSync(binary, args, { env: { ...env, ...settings }, encoding: 'utf8' });
const linesOf = (input) => createInterface({ input })[Symbol.asyncIterator]();

process.chdir(folder);
setTimeout(() => assert.fail('The installation did not answer in time'), 90_000).unref();

const bot = spawn(binary, ['start'], { env });
process.on('exit', () => bot.kill());
bot.stderr.on('data', (text) => assert.fail(`The bot logged: ${text}`));

async function firstIn(lines, find) {
  for (;;) {
    const { value, done } = await lines.next();
    assert(!done, 'The bot stopped');
    const found = find(value);
    if (found) return found;
  }
}

const origin = await firstIn(linesOf(bot.stdout), (line) => /http:\/\/[\d.:]+/.exec(line)?.[0]);
for (const path of ['/', '/main.js', '/style.css']) {
  const response = await fetch(origin + path);
  assert(response.ok && (await response.text()), `The page lacks ${path}`);
}

const watching = Readable.fromWeb((await fetch(`${origin}/events`)).body);
const events = linesOf(watching);
const seen = (find) => firstIn(events, (line) => line.startsWith('data:') && find(JSON.parse(line.slice(5))));
const admin = await seen(({ guild }) => guild.people.find((person) => person.managesServer));

async function perform(gesture) {
  const body = JSON.stringify({ personId: admin.id, gesture });
  assert.deepEqual(await (await fetch(`${origin}/gesture`, { method: 'POST', body })).json(), {});
}

async function press(label) {
  const gesture = await seen(({ messages }) => {
    const message = messages.at(-1);
    const button = message?.components.flatMap((row) => row.components).find((each) => each.label === label);
    return button && { type: 'press', message, customId: button.custom_id };
  });
  // A press on a message that has only just changed is taken for half of a double click.
  await sleep(1_000);
  await perform(gesture);
}

await perform({ type: 'command', path: 'buy', options: { item: 'geegee' } });
await press('Checkout');
await press('Open all');
const picture = await seen(({ messages }) => messages.at(-1).attachments[0]);
const image = await (await fetch(`${origin}${new URL(picture.url).pathname}`)).blob();
assert(image.type.startsWith('image/') && image.size > 2_000, 'The opening has no picture');

// A preset is read from the package, and checked in a worker thread.
await perform({ type: 'command', path: 'admin reseed', options: { preset: 'starfall' } });
await press('Apply');

watching.destroy();
bot.kill();
assert.deepEqual(await once(bot, 'exit'), [0, null]);

writeFileSync('shop.yaml', catalog);
assert(JSON.parse(run(['check', 'shop.yaml', '--json'])).items.length > 0);
const { tables } = JSON.parse(run(['backup', 'playground.backup', '--json'], { DATA_DIR: 'data/playground' }));
assert.equal(tables.catalog_versions, 2);
console.log(`Ravenbox ${run(['--version']).trim()} plays from ${binary}`);
