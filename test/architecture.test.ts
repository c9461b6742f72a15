import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { FEATURES } from './support/features.ts';

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const text = readFileSync(`src/${path}`, 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) =>
      target.startsWith('.') ? posix.join(posix.dirname(path), target) : `package:${target}`,
    );
    return { path, text, imports };
  });

function within(pattern) {
  const found = files.filter(({ path }) => pattern.test(path));
  expect(found).not.toEqual([]);
  return found;
}

const importsWhere = (from, isForbidden) =>
  within(from).flatMap(({ path, imports }) =>
    imports.filter((to) => isForbidden(to, path)).map((to) => `${path} → ${to}`),
  );
const filesSaying = (from, pattern) => within(from).flatMap(({ path, text }) => (pattern.test(text) ? path : []));
const featureOf = (path) => /^features\/([^/]+)\//.exec(path)?.[1];

test('pure code has no I/O, clock or chance of its own', () => {
  const pure = /^(kernel|rules)\//;
  expect(
    importsWhere(pure, (to) => !pure.test(to) && !/^package:(node:crypto|fastest-levenshtein|zod)$/.test(to)),
  ).toEqual([]);
  expect(filesSaying(/^(kernel|rules|messages)\/|rules\.ts$/, /Date\.now|new Date\(\)|randomBytes/)).toEqual([]);
  // A proof is cut into parts as its operations stream past.
  expect(filesSaying(/^(kernel|rules|messages)\/|rules\.ts$/, /\bawait\b/)).toEqual(['rules/proofs/parts.ts']);
  expect(filesSaying(/./, /Math\.random/)).toEqual([]);
});

test('only the ledger writes holdings', () => {
  const writes = /(insert|update|delete)\(holdings\)|(into|update|delete from) (\$\{)?holdings/;
  expect(filesSaying(/./, writes).filter((path) => !path.startsWith('engine/ledger/'))).toEqual([]);
});

test('only config.ts reads the environment', () => {
  expect(filesSaying(/./, /process\.env/)).toEqual(['platform/config.ts']);
});

test('only the command line imports the features', () => {
  expect(importsWhere(/^(?!features\/|cli\/)/, (to) => to.startsWith('features/'))).toEqual([]);
});

test("a feature imports only another's index, and never in a circle", () => {
  const crosses = (to, from) => featureOf(to) && featureOf(to) !== featureOf(from);
  expect(
    importsWhere(/^features\//, (to, from) => crosses(to, from) && !/\/(api|discord|discord\/index)\.ts$/.test(to)),
  ).toEqual([]);

  const needs = (feature) =>
    new Set(
      within(new RegExp(`^features/${feature}/`)).flatMap(({ path, imports }) =>
        imports.filter((to) => crosses(to, path)).map(featureOf),
      ),
    );
  const circles = (trail) =>
    [...needs(trail.at(-1))].flatMap((next) =>
      trail.includes(next) ? [...trail, next].join(' → ') : circles([...trail, next]),
    );
  expect(
    [...new Set(files.flatMap(({ path }) => featureOf(path) ?? []))].flatMap((feature) => circles([feature])),
  ).toEqual([]);
});

test('rules and services know nothing of Discord, and views run no SQL', () => {
  const wordless = /^(engine|catalog|platform)\/|^features\/.*(rules|service)\.ts$/;
  expect(importsWhere(wordless, (to) => /^discord\/|^package:discord/.test(to))).toEqual([]);
  expect(importsWhere(/^discord\/widgets\/|views?\.ts$/, (to) => /^platform\/db\/|^package:drizzle/.test(to))).toEqual(
    [],
  );
});

test('the playground imports no game code', () => {
  expect(importsWhere(/^playground\//, (to) => !/^(playground\/|package:|kernel\/operator-error)/.test(to))).toEqual(
    [],
  );
});

test('every refusal has its words, and every route its handler', () => {
  const defined = (pattern) => files.flatMap(({ text }) => [...text.matchAll(pattern)].map(([, name]) => name)).sort();
  const explained = FEATURES.flatMap((feature) => feature.explanations ?? []).map(({ code }) => code);
  const handled = FEATURES.flatMap((feature) => feature.handlers ?? []).map(({ route }) => route.name);
  expect(explained.sort()).toEqual(defined(/= defineRefusal[^(]*\(\s*'([^']+)'/g));
  expect(handled.sort()).toEqual(defined(/defineRoute\(\s*'([^']+)'/g));
});
