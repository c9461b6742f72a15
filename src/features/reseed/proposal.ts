import { discountsOf } from '../../catalog/economy/discounts.ts';
import type { CatalogDocument } from '../../catalog/format.ts';
import { identityOf } from '../../catalog/identities.ts';
import type { CatalogHead } from '../../catalog/store.ts';
import type { Origin, Summary } from '../../catalog/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Author } from '../admin/api.ts';
import { recordAdminAction } from '../admin/api.ts';
import { artWarnings } from '../art/api.ts';
import { closingOf, endClosedOrders, endsOrders } from '../market/api.ts';
import { askForFetch, fetchedArt } from './fetching/addresses.ts';
import { hostNotes } from './fetching/hosts.ts';
import type { Holders } from './holders.ts';
import { countHolders } from './holders.ts';
import type { LongList } from './long-list.ts';
import { joinedLists, longList } from './long-list.ts';
import { inWorker } from './pool.ts';
import { invalidCatalog, previewOvertaken } from './refusals.ts';
import type { Changes } from './review/review.ts';
import type { Picture } from './uploads/pictures.ts';
import { findHead, storedText } from './versions.ts';

/** The version that a change is made to. A way in reads it once, works out the next catalog from it, and hands both to `previewOn`. */
export interface Base {
  readonly guildId: string;
  /** `undefined` for a server that has no catalog yet. */
  readonly head: CatalogHead | undefined;
  /** As JSON text, for a thread. */
  readonly current: { readonly document: string; readonly pastPrices: string } | undefined;
}

export interface Proposal {
  readonly origin: Origin;
  /** A file, or JSON text. Default: the catalog in force. */
  readonly catalog?: Uint8Array | string | undefined;
  readonly sheet?: Uint8Array | undefined;
  /** What the way in has to say of its own work. */
  readonly notes?: LongList;
  /** Those that came with it, which a dry run has not stored. */
  readonly pictures?: readonly Picture[];
}

/** A checked catalog, ready to follow the version that it was compared with. */
export interface Draft {
  readonly basedOn: number;
  /** JSON. */
  readonly document: string;
  readonly summary: Summary;
}

/** Makes a draft again on the live version, from what its way in was asked for. */
export type Remake = (asked: unknown) => Promise<Draft>;

export interface Preview extends Draft {
  readonly changes: Changes;
  /** Of the things that would be retired. */
  readonly holders: Holders;
  readonly notes: LongList;
}

export async function baseOf(game: Game, guildId: string): Promise<Base> {
  const head = await findHead(game.db, guildId);
  return { guildId, head, current: head && (await storedText(game.db, guildId, head.version)) };
}

/** Checks a catalog and compares it with its base. Every change to a shop comes through here. */
export async function previewOn(game: Game, { guildId, head, current }: Base, proposal: Proposal): Promise<Preview> {
  const things = head ? (await game.catalogs.load(head)).things : [];
  const { origin, sheet, notes = longList([]), pictures = [] } = proposal;
  const reviewed = await inWorker(game, guildId)('review', {
    catalog: proposal.catalog ?? current?.document ?? JSON.stringify(game.firstCatalog),
    sheet,
    current,
    retired: things.filter((thing) => thing.retired).map(identityOf),
    retiredItems: JSON.stringify(head && sheet ? await game.catalogs.retiredItems(head) : []),
    discounts: discountsOf(things),
    fetched: await fetchedArt(game.db, guildId),
    isFromFile: origin.kind === 'files' || origin.kind === 'import',
    isEdit: origin.kind === 'edit',
    paceFrom: origin.kind === 'edit' || origin.kind === 'fetch' ? undefined : game.clock(),
  });
  if ('errors' in reviewed) throw invalidCatalog({ errors: reviewed.errors, isRollback: origin.kind === 'rollback' });
  const { document } = reviewed;
  const brought = new Set(pictures.map(({ art }) => art));
  const art = new Map([...reviewed.art].filter(([hash]) => !brought.has(hash)));
  const warnings = joinedLists(longList(await artWarnings(game, guildId, art)), reviewed.changes.warnings);
  const changes = { ...reviewed.changes, warnings };
  const counts = { added: changes.added.count, changed: changes.changed.count, retired: changes.retired.count };

  return {
    document,
    changes,
    basedOn: head?.version ?? 0,
    summary: { name: changes.name, origin, ...counts },
    holders: await countHolders(
      game,
      guildId,
      changes.retiredIds.filter((id) => id !== undefined),
    ),
    notes: joinedLists(longList(hostNotes(game.artHosts, changes.origins)), notes),
  };
}

/** Makes the draft the next version, and records who did, in one transaction. Returns that version's number. */
export async function publishDraft(
  game: Game,
  author: Author,
  { basedOn, document, summary }: Draft,
  write?: (tx: Db) => Promise<unknown>,
): Promise<number> {
  const { origin, name } = summary;
  const [version, now] = [basedOn + 1, game.clock()];
  const details = origin.kind === 'rollback' ? { ...origin, version } : ({ kind: 'reseed', version, name } as const);
  const next: CatalogDocument = JSON.parse(document);
  const head = await findHead(game.db, author.guildId);
  const closing = head && endsOrders(await game.catalogs.load(head), next) ? closingOf(author.guildId, now) : undefined;
  const isPublished = await game.catalogs.publish({
    guildId: author.guildId,
    basedOn,
    document: next,
    summary,
    appliedBy: author.userId ?? null,
    appliedAt: now,
    async write(tx) {
      if (origin.kind !== 'fetch') {
        await recordAdminAction(game, tx, author, details, now);
        if (game.artHosts.length > 0) await askForFetch(game, tx, author.guildId);
      }
      if (closing) await game.outbox.add(tx, closing);
      await write?.(tx);
    },
  });
  if (!isPublished) throw previewOvertaken();
  // Its first step is all of it in most servers, and the command line has no courier. If it fails, the task remains.
  if (closing) await endClosedOrders(game, closing).catch(() => {});
  return version;
}
