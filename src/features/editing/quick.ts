// The edits that one command makes.
import { readFile } from 'node:fs/promises';
import type { Catalog } from '../../catalog/catalog.ts';
import { FreeIds } from '../../catalog/import/ids.ts';
import type { Pack, Thing } from '../../catalog/model.ts';
import { slugOf } from '../../catalog/slug.ts';
import type { CatalogHead } from '../../catalog/store.ts';
import type { Game } from '../../engine/game/game.ts';
import { findNamed, meaningsOf } from '../../engine/game/lookup.ts';
import type { Actor } from '../../engine/game/player.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { nearest } from '../../kernel/names.ts';
import type { Text } from '../../messages/text.ts';
import { prepareArt, storeArt } from '../art/api.ts';
import { type Base, baseOf, previewOvertaken, type Upload } from '../reseed/api.ts';
import { say } from './messages.ts';
import type { BoxValues, ItemValues, Request, Subject } from './plans/plan.ts';
import { inWorker, type ProposedEdit, proposeOn } from './proposal.ts';
import { invalidEdit } from './refusals.ts';

interface Shop {
  readonly base: Base;
  readonly head: CatalogHead;
  readonly live: string;
  readonly catalog: Catalog;
}

export type Removable = Thing | Pack | Catalog['current']['deals'][number];

export const removablesOf = cachedFor(({ things, current }: Catalog): readonly Removable[] => [
  ...things.filter(({ retired }) => !retired),
  ...current.packs,
  ...current.deals,
]);

/** Stores an upload, and gives what an entry's `art` holds for it. */
export async function storePicture(game: Game, guildId: string, { name, path }: Upload): Promise<string> {
  return storeArt(game, guildId, await prepareArt(await readFile(path), name));
}

/** Changes the item of that name or id, brings it back from retirement, or else adds one. */
export async function proposeItem(game: Game, actor: Actor, typed: string, values: ItemValues): Promise<ProposedEdit> {
  const shop = await shopOf(game, actor);
  const { decimalMark = '.' } = actor;
  const { subject, isRetired, notes } = subjectOf(shop.catalog, 'item', typed);
  const retired = isRetired
    ? (await game.catalogs.retiredItems(shop.head)).find(({ id }) => id === subject.id)
    : undefined;
  return proposeRequest(
    game,
    actor,
    shop,
    subject.name,
    { kind: 'item', ...subject, decimalMark, values, retired },
    notes,
  );
}

export async function proposeBox(game: Game, actor: Actor, typed: string, values: BoxValues): Promise<ProposedEdit> {
  const shop = await shopOf(game, actor);
  const { decimalMark = '.' } = actor;
  const { subject, notes } = subjectOf(shop.catalog, 'box', typed);
  return proposeRequest(game, actor, shop, subject.name, { kind: 'box', ...subject, decimalMark, values }, notes);
}

export async function proposeRemoval(game: Game, actor: Actor, typed: string): Promise<ProposedEdit> {
  const shop = await shopOf(game, actor);
  const { id, name } = findNamed(typed, removablesOf(shop.catalog), 'thing');
  return proposeRequest(game, actor, shop, name, { kind: 'remove', id }, []);
}

async function shopOf(game: Game, { guildId }: Actor): Promise<Shop> {
  await game.server(guildId);
  const base = await baseOf(game, guildId);
  const { head, current } = base;
  if (!head || !current) throw previewOvertaken();
  return { base, head, live: current.document, catalog: await game.catalogs.load(head) };
}

function subjectOf(
  catalog: Catalog,
  kind: 'item' | 'box',
  typed: string,
): { subject: Subject; isRetired: boolean; notes: Text[] } {
  const name = typed.replace(/\s+/g, ' ').trim();
  const meanings = meaningsOf(name, catalog.every(kind));
  const current = meanings.filter(({ retired }) => !retired);
  if (meanings.length > 0) {
    const found = findNamed(name, current.length > 0 ? current : meanings, kind);
    return { subject: { id: found.id, name: found.name }, isRetired: current.length === 0, notes: [] };
  }
  const { packs, deals, rarities, items, boxes } = catalog.current;
  const taken = [catalog.things, packs, deals, rarities].flatMap((entries) => entries.map(({ id }) => id));
  const alike = nearest(
    name,
    (kind === 'item' ? items : boxes).map((thing) => thing.name),
  );
  return {
    subject: { id: new FreeIds(taken).take(slugOf(name) || kind), name },
    isRetired: false,
    notes: alike === undefined ? [] : [say.isNewBeside({ alike })],
  };
}

async function proposeRequest(
  game: Game,
  actor: Actor,
  { base, live }: Shop,
  name: string,
  request: Request,
  notes: readonly Text[],
): Promise<ProposedEdit> {
  const plan = await inWorker(game, actor.guildId)('plan', { live, request });
  if (plan.errors.length > 0) throw invalidEdit({ errors: plan.errors, count: plan.errors.length });
  const edit = { name, changes: plan.changes, notes: [...notes, ...plan.notes] };
  return proposeOn(game, actor, base, edit, request.kind === 'remove' ? say.mendBeforeRemoving({ name }) : undefined);
}
