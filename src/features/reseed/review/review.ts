import { Catalog } from '../../../catalog/catalog.ts';
import { compileDefinitions } from '../../../catalog/compile/definitions.ts';
import { diffCatalogs, isNoChange } from '../../../catalog/diff.ts';
import type { Discount } from '../../../catalog/economy/discounts.ts';
import { retiredDiscountWarnings } from '../../../catalog/economy/profit.ts';
import type { CatalogDocument, ItemEntry } from '../../../catalog/format.ts';
import { type Identity, identityOf, identityProblems } from '../../../catalog/identities.ts';
import { type PastPrice, pricesIn } from '../../../catalog/past-prices.ts';
import type { ReadOptions } from '../../../catalog/read.ts';
import { readCatalog } from '../../../catalog/read.ts';
import { lazy } from '../../../kernel/lazy.ts';
import type { Text } from '../../../messages/text.ts';
import { type LongList, longList, longListOf } from '../long-list.ts';
import { say } from '../messages.ts';
import { boxLines, dropTest, type Version } from './boxes.ts';
import { carryOverWarnings } from './carry-over.ts';
import { craftingWarnings } from './crafting.ts';
import { addedLine, changedLines, detailsOf, isHeld, labelOf } from './entries.ts';
import type { Fetched, Origins } from './pictures.ts';
import { fillInFetchedArt, originsIn } from './pictures.ts';
import { unreachableWarnings } from './unreachable.ts';
import { windfallWarnings } from './windfalls.ts';

// Large values cross between threads as JSON text, which is copied far faster than objects are.

export interface Submission {
  /** A file, or a stored catalog. */
  readonly catalog: Uint8Array | string;
  readonly sheet: ReadOptions['sheet'];
  /** The version in force, if the server has one. */
  readonly current: { readonly document: string; readonly pastPrices: string } | undefined;
  readonly retired: readonly Identity[];
  /** JSON, for a sheet that lists some of them again. */
  readonly retiredItems: string;
  /** Those of the version in force, retired things included. */
  readonly discounts: readonly Discount[];
  readonly fetched: Fetched;
  /** Its owner is then told of all its addresses, and otherwise only of the new ones. */
  readonly isFromFile: boolean;
  /** It comes from a command or a form, and is told briefly, with no word of files. */
  readonly isEdit?: boolean;
}

/** What a catalog would change. */
export interface Changes {
  readonly name: string;
  readonly isNone: boolean;
  readonly added: LongList;
  readonly changed: LongList;
  readonly retired: LongList;
  /** For each line of `retired`, its id if players can hold it. */
  readonly retiredIds: readonly (string | undefined)[];
  readonly boxes: LongList;
  readonly warnings: LongList;
  readonly origins: Origins;
  /** How far a daily player gets. An edit does not say. */
  readonly pace: Text | undefined;
}

/** `art` is each picture that the catalog names, by hash, with the name of one entry that has it. */
export type Review =
  | { readonly document: string; readonly changes: Changes; readonly art: ReadonlyMap<string, string> }
  | { readonly errors: LongList };

/** Checks a catalog, by itself and against all that the server has had, and compares it with the one in force. */
export function review(submission: Submission, paceOf?: (catalog: Catalog) => Text | undefined): Review {
  const { catalog, sheet, current, retired, retiredItems, discounts, fetched, isFromFile, isEdit = false } = submission;
  // Left until the new one has been read, which is when the most memory is in use.
  const inForce = lazy(() => current && versionOf(JSON.parse(current.document)));
  const after = readCatalog(typeof catalog === 'string' ? JSON.parse(catalog) : catalog, {
    sheet,
    retired: JSON.parse(retiredItems),
    byName: isEdit,
    alsoCheck: (data) => identityProblems(data, [...retired, ...(inForce()?.catalog.things.map(identityOf) ?? [])]),
  });
  if ('errors' in after) return { errors: longList(after.errors) };

  const before = inForce();
  const earlier = before?.document;
  fillInFetchedArt(after.document, earlier, fetched);
  const diff = diffCatalogs(earlier ?? {}, after.document);
  const catalogs = { before: before?.catalog, after: after.catalog };
  const drops = dropTest(after.document);
  const retiredIds = new Set(retired.map(({ id }) => id));
  const pastPrices: PastPrice[] = [...pricesIn(earlier ?? {}), ...JSON.parse(current?.pastPrices ?? '[]')];
  const added = longListOf(diff.added, (listed) =>
    addedLine(listed, after.catalog, [
      ...(isEdit ? detailsOf(listed) : []),
      retiredIds.has(listed.entry.id) && say.backFromRetirement(),
      listed.section === 'items' && !drops(listed.entry as ItemEntry) && say.dropsFromNoBox(),
    ]),
  );
  return {
    document: JSON.stringify(after.document),
    art: artNamedIn(after.catalog),
    changes: {
      name: after.document.name,
      isNone: isNoChange(diff),
      added,
      changed: earlier ? changedLines(diff, [earlier, after.document], catalogs) : longList([]),
      retired: longListOf(diff.removed, labelOf),
      retiredIds: diff.removed.map(({ section, entry }) => (isHeld(section) ? entry.id : undefined)),
      boxes: longList(boxLines(before, after, isEdit)),
      pace: isNoChange(diff) ? undefined : paceOf?.(after.catalog),
      origins: originsIn(after.document, isFromFile ? undefined : earlier),
      warnings: longList([
        ...(after.document.allowProfit ? [] : retiredDiscountWarnings(after.catalog, discounts)),
        ...unreachableWarnings(
          after.document,
          diff.added.flatMap(({ section, entry }) =>
            section === 'items' && !drops(entry as ItemEntry) ? (entry as ItemEntry) : [],
          ),
          isEdit,
        ),
        ...craftingWarnings(catalogs),
        ...carryOverWarnings(catalogs),
        ...windfallWarnings(catalogs, pastPrices),
        ...after.warnings,
      ]),
    },
  };
}

function artNamedIn({ current, things }: Catalog): Map<string, string> {
  const entries = [current, ...things, ...current.packs, ...current.deals];
  return new Map(entries.flatMap(({ art, name }) => (art ? [[art, name] as const] : [])));
}

function versionOf(document: CatalogDocument): Version {
  return { document, catalog: new Catalog(compileDefinitions(document)) };
}
