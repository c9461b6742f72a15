import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../src/engine/backup/backup.ts';
import { restorable, restore } from '../../src/engine/backup/restore.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { contentsOf, newPath, wipe } from '../backup/support.ts';
import { BACKUP } from '../compatibility/fixtures.ts';
import { ravenbox } from '../support/cli.ts';
import { freshDirectory, freshLocation, settingsFor, silent } from '../support/database.ts';

test('data goes from the database under test to an embedded one, and back', async () => {
  const { db, close } = await connectDatabase(await freshLocation(), silent);
  onTestFinished(close);
  await restore(db, await restorable(BACKUP));
  const contents = await contentsOf(db);
  const rows = Object.values(contents).flat().length;
  const path = newPath();
  await backUp(db, { path });

  const embedded = settingsFor(freshDirectory());
  const restored = await ravenbox(['restore', path], embedded);
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Restored [\d,]+ rows/) });
  const saved = await ravenbox(['backup', path, '--force', '--json'], embedded);
  expect(saved).toMatchObject({ code: 0, stderr: expect.stringContaining(`100% of ${rows} rows`) });
  expect(JSON.parse(saved.stdout)).toMatchObject({ rows, tables: { holdings: contents.holdings.length } });

  await wipe(db);
  await restore(db, await restorable(path));
  expect(await contentsOf(db)).toEqual(contents);
});

test('a backup run in the wrong folder is an error, not an empty file', async () => {
  expect(await ravenbox(['backup', newPath()])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no database/),
  });
});

test('--version prints the release', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await ravenbox(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
});
