import { discountsOf } from '../../catalog/economy/discounts.ts';
import { identityOf } from '../../catalog/identities.ts';
import { presets } from '../../catalog/presets.ts';
import type { CatalogHead } from '../../catalog/store.ts';
import type { Origin, Summary } from '../../catalog/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import { findNamed } from '../../engine/game/lookup.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Author, recordAdminAction } from '../admin/api.ts';
import { artWarnings } from '../art/api.ts';
import { countHolders, type Holders } from './holders.ts';
import { joinedLists, longList } from './long-list.ts';
import { inWorker } from './pool.ts';
import { invalidCatalog, previewOvertaken, twoCatalogs, unknownVersion } from './refusals.ts';
import type { Changes } from './review/review.ts';
import { findHead, headOf, storedText } from './versions.ts';

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Files {
  readonly file?: NamedFile;
  /** The name of a ready-made catalog, as typed, in place of `file`. */
  readonly preset?: string;
  readonly items?: NamedFile;
}

/** A checked catalog, ready to follow the version that it was compared with. */
export interface Draft {
  readonly basedOn: number;
  /** JSON. */
  readonly document: string;
  readonly summary: Summary;
}

export interface Preview extends Draft {
  readonly changes: Changes;
  /** Of the things that would be retired. */
  readonly holders: Holders;
}

const SHEET_NAME = /\.(csv|tsv|xlsx?|ods)$/i;

/** A sheet alone applies to the catalog in force. With neither file, the default catalog is proposed. */
export async function previewFiles(game: Game, guildId: string, { file, preset, items }: Files): Promise<Preview> {
  if (preset !== undefined) {
    if (file) throw twoCatalogs();
    const { id, bytes } = findNamed(preset, presets(), 'preset');
    const origin: Origin = { kind: 'preset', id, sheet: items?.name };
    return preview(game, guildId, await findHead(game.db, guildId), { origin, catalog: bytes, sheet: items?.bytes });
  }
  const [catalog, sheet] = file && !items && SHEET_NAME.test(file.name) ? [undefined, file] : [file, items];
  const names = [catalog, sheet].flatMap((each) => each?.name ?? []);
  const head = await (catalog ? findHead(game.db, guildId) : headOf(game, guildId));
  return preview(game, guildId, head, {
    origin: names.length > 0 ? { kind: 'files', names } : { kind: 'default' },
    catalog: catalog?.bytes ?? (sheet ? undefined : JSON.stringify(game.firstCatalog)),
    sheet: sheet?.bytes,
  });
}

export async function previewRollback(game: Game, guildId: string, version: number): Promise<Preview> {
  const head = await headOf(game, guildId);
  if (!(version >= 1 && version <= head.version)) throw unknownVersion({ version, latest: head.version });
  const { document } = await storedText(game.db, guildId, version);
  return preview(game, guildId, head, { origin: { kind: 'rollback', to: version }, catalog: document });
}

interface Proposal {
  readonly origin: Origin;
  /** Default: the catalog in force. */
  readonly catalog: Uint8Array | string | undefined;
  readonly sheet?: Uint8Array;
}

async function preview(
  game: Game,
  guildId: string,
  head: CatalogHead | undefined,
  proposal: Proposal,
): Promise<Preview> {
  const current = head && (await storedText(game.db, guildId, head.version));
  const things = head ? (await game.catalogs.load(head)).things : [];
  const { origin, catalog = current?.document as string, sheet } = proposal;
  const retired = things.filter((thing) => thing.retired).map(identityOf);
  const reviewed = await inWorker(game, guildId)('review', {
    catalog,
    sheet,
    current,
    retired,
    retiredItems: JSON.stringify(head && sheet ? await game.catalogs.retiredItems(head) : []),
    discounts: discountsOf(things),
  });
  if ('errors' in reviewed) throw invalidCatalog({ errors: reviewed.errors, isRollback: origin.kind === 'rollback' });
  const { document, art } = reviewed;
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
  const isPublished = await game.catalogs.publish({
    guildId: author.guildId,
    basedOn,
    document: JSON.parse(document),
    summary,
    appliedBy: author.userId ?? null,
    appliedAt: now,
    async write(tx) {
      await recordAdminAction(game, tx, author, details, now);
      await write?.(tx);
    },
  });
  if (!isPublished) throw previewOvertaken();
  return version;
}
