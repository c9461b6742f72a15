import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { FEATURES } from './support/features.ts';

/** A folder imports only from itself and those before it. */
const LAYERS = [
  'kernel',
  'rules',
  'messages',
  'platform',
  'catalog',
  'engine',
  'discord',
  'features',
  'languages',
  'playground',
  'cli',
  'main.ts',
];
const PURE = /^(kernel|rules|messages)\//;
const DISCORD_SIDE = /^features\/[^/]+\/discord(\.ts|\/)/;
const HEADLESS_SIDE = /^features\/[^/]+\/(?!discord(\.ts|\/))/;

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const text = readFileSync(`src/${path}`, 'utf8');
    // Imports of types count too.
    const imports = [...text.matchAll(/(?:^(?:import|export|\})[^'\n]* from |\bimport\()'([^']+)'/gm)].map(
      ([, target]) => (target.startsWith('.') ? posix.join(posix.dirname(path), target) : `package:${target}`),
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
const featureNames = [...new Set(files.flatMap(({ path }) => featureOf(path) ?? []))];

/** Circles of imports among the groups that `groupOf` puts files in. */
function circlesAmong(groupOf) {
  const needs = new Map();
  for (const { path, imports } of files) {
    const group = groupOf(path);
    needs.set(
      group,
      new Set([...(needs.get(group) ?? []), ...imports.map(groupOf).filter((to) => to && to !== group)]),
    );
  }
  const seen = new Set();
  const circlesFrom = (group, trail) => {
    if (trail.includes(group)) return [[...trail.slice(trail.indexOf(group)), group].join(' → ')];
    if (seen.has(group)) return [];
    seen.add(group);
    return [...(needs.get(group) ?? [])].flatMap((next) => circlesFrom(next, [...trail, group]));
  };
  return [...needs.keys()].flatMap((group) => circlesFrom(group, []));
}

test('every folder is a layer, and imports only from those beneath it', () => {
  const layerOf = (path) => LAYERS.indexOf(path.split('/')[0]);
  expect(readdirSync('src').sort()).toEqual(LAYERS.toSorted());
  expect(importsWhere(/./, (to, from) => layerOf(to) > layerOf(from))).toEqual([]);
});

test('no files import each other in a circle, and no features do', () => {
  expect(circlesAmong((path) => path)).toEqual([]);
  expect(circlesAmong(featureOf)).toEqual([]);
});

test('pure code has no I/O, clock or chance of its own', () => {
  const libraries = /^package:(node:crypto|fastest-levenshtein|zod|intl-messageformat|@schummar\/icu-type-parser)$/;
  expect(importsWhere(PURE, (to) => !PURE.test(to) && !libraries.test(to))).toEqual([]);
  const decides = new RegExp(`${PURE.source}|rules\\.ts$`);
  expect(filesSaying(decides, /Date\.now|new Date\(\)|randomBytes/)).toEqual([]);
  // A proof is cut into parts as its operations stream past.
  expect(filesSaying(decides, /\bawait\b/)).toEqual(['rules/proofs/parts.ts']);
  expect(filesSaying(/./, /Math\.random/)).toEqual([]);
});

test('only the ledger writes holdings', () => {
  const writes = /(insert|update|delete)\(holdings\)|(into|update|delete from) (\$\{)?holdings/;
  expect(filesSaying(/./, writes).filter((path) => !path.startsWith('engine/ledger/'))).toEqual([]);
});

test('only config.ts reads the environment', () => {
  expect(filesSaying(/./, /process\.env/)).toEqual(['platform/config.ts']);
});

test("a feature is entered by its api or its Discord entry, and an api's side knows only other apis", () => {
  const translates = (to, from) => from.startsWith('languages/') && to.endsWith('/messages.ts');
  const entersFeature = (to, from) => featureOf(to) && featureOf(to) !== featureOf(from) && !translates(to, from);
  const isApi = (path) => /^features\/[^/]+\/api\.ts$/.test(path);
  const isDiscordEntry = (path) => /^features\/[^/]+\/discord(\/index)?\.ts$/.test(path);
  expect(importsWhere(/./, (to, from) => entersFeature(to, from) && !isApi(to) && !isDiscordEntry(to))).toEqual([]);
  expect(importsWhere(/^cli\//, (to) => DISCORD_SIDE.test(to))).toEqual([]);
  expect(importsWhere(HEADLESS_SIDE, (to) => DISCORD_SIDE.test(to) || /^(package:)?discord/.test(to))).toEqual([]);
});

test('commands, buttons and subcommands call an api, and nothing beneath it', () => {
  const isBeneath = (to) => HEADLESS_SIDE.test(to) && !/^features\/[^/]+\/(api|messages)\.ts$/.test(to);
  expect(importsWhere(DISCORD_SIDE, (to) => isBeneath(to) || /^platform\/db\/|^package:drizzle/.test(to))).toEqual([]);
  const reachesIntoGame =
    /\bgame\.(act|actTogether|player|findPlayer|db|catalogs|outbox|hooks|clock|entropy)\b|\} = (\w+\.)?game\b/;
  expect(filesSaying(DISCORD_SIDE, reachesIntoGame)).toEqual([]);
  // It hands the database to the health check.
  expect(filesSaying(/^cli\//, reachesIntoGame)).toEqual(['cli/start.ts']);
});

test('every api loads without discord.js', () => {
  const apis = featureNames.map((name) => `./dist/features/${name}/api.js`);
  const loadsDiscord = (modules) => {
    const script = `
      import { createRequire } from 'node:module';
      for (const module of ${JSON.stringify(modules)}) await import(module);
      console.log(Object.keys(createRequire(import.meta.url).cache).some((path) => /node_modules.@?discord/.test(path)));`;
    return JSON.parse(String(execFileSync(process.execPath, ['--input-type=module', '--eval', script])));
  };
  expect(loadsDiscord(apis)).toBe(false);
  expect(loadsDiscord(['./dist/features/help/discord.js', './dist/features/history/discord.js'])).toBe(true);
});

test('every feature is registered', () => {
  const [{ imports }] = within(/^features\/registry\.ts$/);
  const namesIn = (side) =>
    imports
      .filter((to) => side.test(to))
      .map(featureOf)
      .sort();
  expect([namesIn(HEADLESS_SIDE), namesIn(DISCORD_SIDE)]).toEqual([featureNames.toSorted(), featureNames.toSorted()]);
});

test('the locale is passed in: only where a bot or a subcommand starts is one chosen', () => {
  const choosers = filesSaying(
    /^(?!cli\/|playground\/|messages\/locale)/,
    /\bENGLISH\b|toLocale\w*String|new Intl\.(Number|List|Plural)/,
  );
  // The host's own catalog file is refused on the console.
  expect(choosers).toEqual(['catalog/read.ts', 'discord/client/bot.ts']);
});

test('the playground imports no game code', () => {
  expect(importsWhere(/^playground\//, (to) => !/^(playground\/|package:|kernel\/operator-error)/.test(to))).toEqual(
    [],
  );
});

test('every refusal has its words, every route its handler, and every task its performer', () => {
  const defined = (pattern) => files.flatMap(({ text }) => [...text.matchAll(pattern)].map(([, name]) => name)).sort();
  const offered = (part, nameOf) =>
    FEATURES.flatMap((feature) => feature[part] ?? [])
      .map(nameOf)
      .sort();
  expect(offered('explanations', ({ code }) => code)).toEqual(defined(/= defineRefusal[^(]*\(\s*'([^']+)'/g));
  expect(offered('handlers', ({ route }) => route.name)).toEqual(defined(/defineRoute\(\s*'([^']+)'/g));
  expect(offered('performers', ({ kind }) => kind)).toEqual(defined(/= defineTask[^(]*\(\s*'([^']+)'/g));
});
