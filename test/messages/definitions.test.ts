import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchDirectory } from '../support/database.ts';
import { parsed } from '../support/pseudo-locale.ts';

const sources = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ path: resolve('src', path), text: readFileSync(join('src', path), 'utf8') }));
const definers = sources.filter(({ text }) => text.includes('= defineMessages('));
const modules = await Promise.all(definers.map(({ path }) => import(path)));
const messages = modules.flatMap(({ say }) => Object.values(say).map((sayer) => sayer()));

test('words are defined only in files called messages.ts, each under a key of its own', () => {
  expect(definers.filter(({ path }) => !path.endsWith('messages.ts'))).toEqual([]);
  expect(messages.length).toBeGreaterThan(500);
  expect(new Set(messages.map(({ key }) => key)).size).toBe(messages.length);
});

test('every message is valid ICU, and no apostrophe swallows an argument', () => {
  for (const { key, english } of messages) {
    expect(() => parsed(english), key).not.toThrow();
    expect(JSON.stringify(parsed(english)), key).not.toMatch(/"value":"[^"]*\{\w+[,}]/);
  }
});

test('a wrong key, or a wrong, missing or extra argument, fails tsc', () => {
  const calls = [
    "say.paid({ who: 'Ana', count: 2 })",
    "say.payed({ who: 'Ana', count: 2 })",
    "say.paid({ who: 'Ana' })",
    'say.paid()',
    "say.paid({ who: 'Ana', count: '2' })",
    'say.paid({ who: 1, count: 2 })',
    "say.paid({ who: 'Ana', count: 2, extra: 3 })",
    "say.title({ who: 'Ana' })",
  ];
  const directory = scratchDirectory();
  const heading = [
    `import { defineMessages } from ${JSON.stringify(resolve('src/messages/define.ts'))};`,
    "const say = defineMessages('x', { title: 'Paid', paid: '{who} paid {count, plural, one {once} other {# times}}' });",
  ];
  writeFileSync(join(directory, 'calls.mts'), [heading.join(' '), ...calls].join('\n'));
  const options = ['--noEmit', '--strict', '--skipLibCheck', '--allowImportingTsExtensions', '--module', 'nodenext'];
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/typescript/bin/tsc'), ...options, 'calls.mts'],
    { cwd: directory },
  );
  const refused = [...String(stdout).matchAll(/^calls\.mts\((\d+),/gm)].map(([, line]) => calls[line - 2]);
  expect(refused).toEqual(calls.slice(1));
});
