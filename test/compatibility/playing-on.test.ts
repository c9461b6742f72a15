import { afterAll, expect, test } from 'vitest';
import { restorable, restore } from '../../src/engine/backup/restore.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { freshLocation, silent } from '../support/database.ts';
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

test('every command can still be given the options that it had', () => {
  for (const { path, options } of fixture('commands')) {
    const current = bot.discord.commands.find((command) => command.path === path)?.options;
    expect(current, path).toBeDefined();
    for (const { name, type, choices = [] } of options) {
      const option = current.find((each) => each.name === name);
      expect(option?.type, `${path} ${name}`).toBe(type);
      if (option.choices) expect(option.choices.map(({ value }) => value)).toEqual(expect.arrayContaining(choices));
    }
    const requiredIn = (some) => some.filter(({ required }) => required).map(({ name }) => name);
    expect(requiredIn(options), path).toEqual(expect.arrayContaining(requiredIn(current)));
  }
});
