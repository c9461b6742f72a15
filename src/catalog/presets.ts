import { readdirSync, readFileSync } from 'node:fs';
import { lazy } from '../kernel/lazy.ts';
import { type Searchable, searchForm } from '../kernel/names.ts';
import type { CatalogDocument } from './format.ts';
import { textOf } from './text.ts';
import { parseYaml } from './yaml/parse.ts';

/** A catalog that ships with Ravenbox. Its id is the name of its file. */
export interface Preset extends Searchable {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const FOLDER = new URL('../../catalogs/', import.meta.url);

export const presets: () => readonly Preset[] = lazy(() =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => {
      const bytes = readFileSync(new URL(file, FOLDER));
      const { name } = parseYaml(textOf(bytes, 'catalog')).data as CatalogDocument;
      return { id: file.replace(/\.yaml$/, ''), name, foldedName: searchForm(name), bytes };
    }),
);
