import { afterAll, expect, test } from 'vitest';
import { restorable, restore } from '../../src/engine/backup/restore.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { freshLocation, silent } from '../support/database.ts';
import { testCommands } from './commands.ts';
import { BACKUP, fixture } from './fixtures.ts';

import { testPlayingOn } from './playing-on.ts';

const location = await freshLocation();
const { db, close } = await connectDatabase(location, silent);
const backup = await restorable(BACKUP);
await restore(db, backup);
afterAll(close);

const bot = testPlayingOn(fixture('server'), { location, db });

test('the backup has rows in every table', () => {
  expect(backup.header.tables.filter(({ rows }) => rows === 0)).toEqual([]);
});

testCommands(bot, fixture('commands'));
