import { expect, test } from 'vitest';
import { readCatalogFile } from '../../src/catalog/read.ts';
import { decodeCustomId } from '../../src/discord/screens/custom-id.ts';
import { checkBackup } from '../../src/engine/backup/reading.ts';
import { knownMigrations } from '../../src/platform/db/migrate.ts';
import { FEATURES } from '../support/features.ts';
import { differenceIn } from '../support/proofs.ts';
import { BACKUP, fixture, fixturePath } from './fixtures.ts';

test('no released migration has been edited, renamed or reordered', async () => {
  const { migrations } = await checkBackup(BACKUP);
  expect(knownMigrations().slice(0, migrations.length)).toMatchObject(migrations);
});

test('a catalog with every key is still accepted', async () => {
  const { boxes } = await readCatalogFile(fixturePath('catalog.yaml'));
  expect(boxes.map(({ id }) => id)).toEqual(['crate', 'wheel', 'tin']);
});

test('a proof still verifies', () => {
  expect(differenceIn(fixture('proof'))).toBeUndefined();
});

test('every custom id still has a handler, which reads the same values from it', () => {
  const routes = FEATURES.flatMap((feature) => feature.handlers ?? []).map(({ route }) => route);
  // Only the order of a route's values is posted, so the name of one may change.
  const posted = JSON.parse(JSON.stringify(fixture('custom-ids')).replaceAll('"seal":', '"fingerprint":'));
  const readNow = Object.keys(posted).map((id) => {
    const { route, values } = decodeCustomId(id);
    return [id, routes.find(({ name }) => name === route)?.read(values)];
  });
  expect(Object.fromEntries(readNow)).toEqual(posted);
});
