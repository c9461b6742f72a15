import type { CatalogDocument } from '../../../catalog/format.ts';

/** The hash of the picture at each address that has been fetched. */
export type Fetched = ReadonlyMap<string, string>;

interface Pictured {
  readonly id: string;
  readonly image?: string | undefined;
  art?: string | undefined;
}

/** How many addresses there are under each origin. */
export type Origins = ReadonlyMap<string, number>;

const SECTIONS = ['currencies', 'items', 'upgrades', 'pets', 'boxes', 'packs', 'deals'] as const;

function entriesOf(document: CatalogDocument | undefined): Pictured[] {
  return SECTIONS.flatMap((section): Pictured[] => document?.[section] ?? []);
}

/** Gives each thing the picture that was fetched from its address, and takes away one from an address that it has left. */
export function fillInFetchedArt(
  document: CatalogDocument,
  before: CatalogDocument | undefined,
  fetched: Fetched,
): void {
  if (fetched.size === 0) return;
  const earlier = new Map(entriesOf(before).map((entry) => [entry.id, entry.image]));
  for (const entry of entriesOf(document)) {
    const left = earlier.get(entry.id);
    if (left !== undefined && left !== entry.image && fetched.get(left) === entry.art) delete entry.art;
    const art = entry.image && fetched.get(entry.image);
    if (art) entry.art ??= art;
  }
}

export function artIn(document: CatalogDocument): Set<string> {
  const named = [document, ...document.rarities, ...entriesOf(document)];
  return new Set(named.flatMap(({ art }: Pick<Pictured, 'art'>) => art ?? []));
}

function addressesIn(document: CatalogDocument | undefined): Set<string> {
  return new Set(entriesOf(document).flatMap(({ image, art }) => (image && !art ? image : [])));
}

/** Of the things that have an address and no art. It leaves out the addresses that `known` has too. */
export function originsIn(document: CatalogDocument, known: CatalogDocument | undefined): Origins {
  const knownAddresses = addressesIn(known);
  const origins = new Map<string, number>();
  for (const address of addressesIn(document)) {
    const origin = knownAddresses.has(address) ? undefined : URL.parse(address)?.origin;
    if (origin) origins.set(origin, (origins.get(origin) ?? 0) + 1);
  }
  return origins;
}
