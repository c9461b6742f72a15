import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const inDocs = readdirSync('docs', { recursive: true }).map((path) => join('docs', path));
const pages = [...readdirSync('.'), ...inDocs].filter((path) => path.endsWith('.md'));

const linksIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

const anchorsIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link in the docs leads somewhere', () => {
  const isBroken = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  expect(pages.flatMap(linksIn).filter(isBroken)).toEqual([]);
});

test('the README lists every page', () => {
  const listed = ['README.md', ...linksIn('README.md').map(({ target }) => target)];
  expect(pages.filter((page) => !listed.includes(page))).toEqual([]);
});
