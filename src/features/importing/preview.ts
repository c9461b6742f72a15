import { createHash } from 'node:crypto';
import { identityOf } from '../../catalog/identities.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Refusal } from '../../kernel/refusal.ts';
import type { Text } from '../../messages/text.ts';
import {
  type Base,
  baseOf,
  type Contents,
  catalogWorker,
  type Intake,
  invalidCatalog,
  longList,
  type NamedFile,
  type Preview,
  previewOn,
  takePictures,
} from '../reseed/api.ts';
import type { Choices, Layout, Material } from './model.ts';
import type * as jobs from './worker.ts';

/** With no preview, the owner has to say which column holds the names. */
export type Attempt = { readonly layout: Layout } & (
  | { readonly preview: Preview }
  | { readonly question: readonly Text[] }
);

const inWorker = catalogWorker<typeof jobs>('features/importing/worker.js');

const refusalOf = (errors: readonly Text[]): Refusal => invalidCatalog({ errors: longList(errors), isRollback: false });

/** Reads the list and stores the pictures. What would be refused whatever the pictures show is refused before any is read. */
export async function materialOf(
  game: Game,
  guildId: string,
  { name, list, pictures: files, notes }: Contents & { readonly name: string },
  choices: Choices,
  intake: Intake,
): Promise<Material> {
  const table = list ? await tableOf(game, guildId, list) : null;
  if (files.length > 0) {
    const standIns = files.map(({ path }) => ({ path, art: createHash('sha256').update(path).digest('hex') }));
    await make(game, await baseOf(game, guildId), { table, pictures: standIns }, choices);
  }
  return { name, table, notes, pictures: await takePictures(game, guildId, files, intake) };
}

async function tableOf(game: Game, guildId: string, list: NamedFile): Promise<Uint8Array> {
  const packed = await inWorker(game, guildId)('packList', list);
  if ('error' in packed) throw refusalOf([packed.error]);
  return packed.table;
}

/** Against the version that is live now. */
export async function attemptImport(
  game: Game,
  guildId: string,
  material: Material,
  choices: Choices,
): Promise<Attempt> {
  const base = await baseOf(game, guildId);
  const made = await make(game, base, material, choices);
  if ('errors' in made) return { layout: made.layout, question: made.errors };
  const preview = await previewOn(game, base, {
    origin: { kind: 'import', name: material.name },
    catalog: made.catalog,
    notes: longList([...material.notes, ...made.notes]),
    pictures: material.pictures,
  });
  return { layout: made.layout, preview };
}

async function make(
  game: Game,
  { guildId, head, current }: Base,
  { table, pictures }: Pick<Material, 'table' | 'pictures'>,
  choices: Choices,
): Promise<jobs.Made> {
  const made = await inWorker(game, guildId)('makeCatalog', {
    table,
    pictures,
    choices,
    base: choices.replaces ? undefined : (current?.document ?? JSON.stringify(game.firstCatalog)),
    identities: head ? (await game.catalogs.load(head)).things.map(identityOf) : [],
  });
  if ('errors' in made && !made.needsName) throw refusalOf(made.errors);
  return made;
}
