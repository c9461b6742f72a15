import { expect, test } from 'vitest';
import { readCatalogFile } from '../../src/catalog/read.ts';
import { decodeCustomId } from '../../src/discord/screens/custom-id.ts';
import { checkBackup } from '../../src/engine/backup/reading.ts';
import { knownMigrations } from '../../src/platform/db/migrate.ts';
import { spawnProofFormat } from '../../src/rules/proofs/format.ts';
import { spawnDifference } from '../../src/rules/proofs/verify.ts';
import { FEATURES } from '../support/features.ts';
import { differenceIn } from '../support/proofs.ts';
import { fixture, fixturePath } from './fixtures.ts';

test.for([1, 2])('no migration of format %i has been edited, renamed or reordered', async (format) => {
  const { migrations } = await checkBackup(fixturePath('ravenbox.backup', format));
  expect(knownMigrations().slice(0, migrations.length)).toMatchObject(migrations);
});

test('a catalog with every key is still accepted', async () => {
  const { boxes } = await readCatalogFile(fixturePath('catalog.yaml'));
  expect(boxes.map(({ id }) => id)).toEqual(['crate', 'wheel', 'tin']);
});

test('a catalog with the keys of format 2 is still accepted', async () => {
  const { boxes, sets, quests, market } = await readCatalogFile(fixturePath('catalog.yaml', 2));
  expect([boxes.length, sets.length, quests.length, market.currency]).toEqual([5, 1, 2, 'cash']);
});

test("a spawn's proof still verifies", () => {
  const proof = spawnProofFormat.parse(fixture('spawn-proof', 2));
  expect(spawnDifference(proof)).toBeUndefined();
  expect(spawnDifference({ ...proof, results: { lamp: 1 } })).toBeDefined();
});

test('a proof still verifies', () => {
  expect(differenceIn(fixture('proof'))).toBeUndefined();
});

test.for([1, 2])('every custom id of format %i has a handler, which reads the same values from it', (format) => {
  const routes = FEATURES.flatMap((feature) => feature.handlers ?? []).map(({ route }) => route);
  // Only the order of a route's values is posted, so the name of one may change.
  const posted = JSON.parse(JSON.stringify(fixture('custom-ids', format)).replaceAll('"seal":', '"fingerprint":'));
  const readNow = Object.keys(posted).map((id) => {
    const { route, values } = decodeCustomId(id);
    return [id, routes.find(({ name }) => name === route)?.read(values)];
  });
  expect(Object.fromEntries(readNow)).toEqual(posted);
});
