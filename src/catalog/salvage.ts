import { z } from 'zod';
import { type CatalogDocument, catalogFormat } from './format.ts';
import { isKeyed, type Keyed, type Problem } from './problem.ts';
import { keyMeant, parseAt } from './shape.ts';
import { slugOf } from './slug.ts';

/** What can be read of a misshapen catalog, so that its references are checked in the same run as its shape. */
export interface Salvage {
  /** Never to be stored: it lacks what could not be read, and has stand-ins for what an entry cannot do without. */
  readonly document: CatalogDocument;
  /** Whether a problem in that document may only follow from what it lacks. */
  isFollowOn(problem: Problem): boolean;
}

type Shape = Readonly<Record<string, z.ZodType>>;

interface Salvaged {
  readonly kept: Record<string, unknown>;
  readonly lost: string[];
}

const SECTIONS = new Map(
  Object.entries(catalogFormat.shape).flatMap(([section, schema]) => {
    const list = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
    return list instanceof z.ZodArray ? [[section, list.element.shape as Shape] as const] : [];
  }),
);

const ROOT: Shape = {
  ...catalogFormat.shape,
  ...Object.fromEntries([...SECTIONS.keys()].map((section) => [section, z.array(z.unknown()).nullable()])),
};

const STAND_INS: Readonly<Record<string, Keyed>> = {
  upgrades: { levels: [] },
  packs: { give: {} },
  quests: { every: 'weekly', do: 'draw' },
  deals: { currency: '', cases: [] },
};

/** `undefined` when a whole section is unreadable, as nearly every reference would then seem wrong. */
export function salvage(data: Keyed): Salvage | undefined {
  const { kept: root, lost } = salvageKeys(data, ROOT);
  const has = (section: string): boolean => Array.isArray(root[section]) && root[section].length > 0;
  if (!has('rarities') || !has('currencies') || lost.some((key) => SECTIONS.has(key))) return undefined;

  const lostKeys = new Map<string, readonly string[]>();
  for (const [section, shape] of SECTIONS) {
    root[section] = ((root[section] ?? []) as unknown[]).map((entry, index) => {
      const { kept, lost } = salvageKeys(isKeyed(entry) ? entry : {}, shape);
      const standIns: Record<string, unknown> = { id: `#${section}${index}`, ...STAND_INS[section] };
      if (section === 'items') standIns.rarity = (root as CatalogDocument).rarities[0]?.id;
      if (lost.includes('decimals')) standIns.decimals = '8';
      lost.push(...Object.keys(standIns).filter((key) => kept[key] === undefined));
      if (lost.length > 0) lostKeys.set(`${section},${index}`, lost);
      return { ...standIns, ...kept };
    });
  }
  return {
    document: root as CatalogDocument,
    isFollowOn({ path: [section, index, key], lacks }): boolean {
      const lost = lostKeys.get(`${section},${index}`);
      if (!lost) return false;
      // Every rule of a deal table leans on its cases.
      return key === undefined || lost.some((each) => each === key || each === 'cases' || lacks?.includes(each));
    },
  };
}

function salvageKeys(entry: Keyed, shape: Shape): Salvaged {
  const { kept, lost }: Salvaged = { kept: {}, lost: [] };
  for (const [written, value] of Object.entries(entry)) {
    const key = Object.hasOwn(shape, written) ? written : keyMeant(written, entry, Object.keys(shape));
    if (key === undefined) continue;
    const isId = (key === 'id' || key === 'rarity') && typeof value === 'string';
    const parsed = parseAt(shape[key] as z.ZodType, value);
    if (parsed.problems.length === 0) kept[key] = parsed.value;
    else {
      lost.push(key);
      if (isId && slugOf(value)) kept[key] = slugOf(value);
    }
  }
  return { kept, lost };
}
