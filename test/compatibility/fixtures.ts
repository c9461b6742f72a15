import { readFileSync } from 'node:fs';

// These files are what releases wrote and posted. When a test of them fails, mend the code, never the files.
// scripts/fixtures/make.js has a release make such a set.

export const fixturePath = (name, format = 1) => `test/fixtures/format-${format}/${name}`;
export const fixture = (name, format = 1) => JSON.parse(readFileSync(fixturePath(`${name}.json`, format), 'utf8'));
export const BACKUP = fixturePath('ravenbox.backup');
