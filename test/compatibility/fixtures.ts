import { readFileSync } from 'node:fs';

// These files are what the first release wrote and posted. When a test of them fails, mend the code, never the files.
// scripts/fixtures/make.js has a release make such a set.

export const fixturePath = (name) => `test/fixtures/format-1/${name}`;
export const fixture = (name) => JSON.parse(readFileSync(fixturePath(`${name}.json`), 'utf8'));
export const BACKUP = fixturePath('ravenbox.backup');
