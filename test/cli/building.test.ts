import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchDirectory } from '../support/database.ts';

const TOOLS = ['typescript', 'esbuild'];

/** A checkout with the real scripts and compilers, a tiny source, and one dependency. */
function checkout() {
  const folder = join(scratchDirectory(), 'Zoë & my bot');
  const at = (path) => join(folder, path);
  const write = (path, content) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), typeof content === 'string' ? content : JSON.stringify(content));
  };
  const packages = { 'node_modules/needed': { version: '1.0.0' } };
  write('node_modules/needed/package.json', { version: '1.0.0' });
  for (const tool of TOOLS) {
    const path = `node_modules/${tool}`;
    symlinkSync(resolve(path), at(path), 'junction');
    packages[path] = { version: JSON.parse(readFileSync(`${path}/package.json`, 'utf8')).version, dev: true };
  }
  write('package-lock.json', { packages });
  write('package.json', { type: 'module' });
  write('tsconfig.json', { compilerOptions: { rootDir: 'src', outDir: 'dist' }, include: ['src'] });
  write('src/main.ts', 'export const a = 1;');
  for (const file of ['main.ts', 'style.css', 'index.html']) write(`src/playground/page/${file}`, '');
  cpSync('scripts', at('scripts'), { recursive: true });
  // npm is not on this PATH, so an install says that it begins, and fails.
  const run = (script) =>
    spawnSync(process.execPath, [`scripts/${script}.js`], { cwd: folder, env: { PATH: folder }, encoding: 'utf8' });
  const makeReady = () => {
    const { status, stderr } = run('make-ready');
    return [status, stderr.split('\n')[0]];
  };
  expect(makeReady()).toEqual(BUILT);
  return { at, write, run, makeReady, packages };
}

const BUILT = [0, 'Building…'];
const IDLE = [0, ''];
const INSTALLING = [1, 'Installing dependencies…'];

test('a start builds after any change to what goes in or comes out, and only then', () => {
  const { at, write, makeReady } = checkout();
  utimesSync(at('src/main.ts'), 2e9, 2e9);
  write('src/.DS_Store', 'x');
  expect(makeReady()).toEqual(IDLE);

  write('src/main.ts', 'export const a = 2;');
  utimesSync(at('src/main.ts'), 1, 1);
  expect([makeReady(), readFileSync(at('dist/main.js'), 'utf8')]).toEqual([BUILT, expect.stringContaining('a = 2')]);
  for (const change of [
    () => write('src/extra.ts', 'export {};'),
    () => rmSync(at('src/extra.ts')),
    () => write('tsconfig.json', `${readFileSync(at('tsconfig.json'))}\n`),
    () => rmSync(at('dist/main.js')),
  ]) {
    change();
    expect([makeReady(), makeReady()]).toEqual([BUILT, IDLE]);
  }
  expect(existsSync(at('dist/extra.js'))).toBe(false);
});

test('a build that failed is never taken for a current one', () => {
  const { write, makeReady } = checkout();
  write('src/main.ts', 'export const = ;');
  expect([makeReady()[0], makeReady()[0]]).toEqual([1, 1]);
});

test('a current build needs no compiler, but does need its dependencies', () => {
  const { at, write, run, makeReady, packages } = checkout();
  expect(run('build').status).toBe(0);
  for (const tool of TOOLS) rmSync(at(`node_modules/${tool}`));
  write('package-lock.json', { lockfileVersion: 3, packages });
  expect(makeReady()).toEqual(IDLE);

  write('node_modules/needed/package.json', { version: '0.9.0' });
  expect(makeReady()).toEqual(INSTALLING);
  write('node_modules/needed/package.json', { version: '1.0.0' });
  write('src/main.ts', 'export const a = 2;');
  expect(makeReady()).toEqual(INSTALLING);
});
