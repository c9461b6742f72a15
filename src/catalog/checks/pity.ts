import { isDeepStrictEqual } from 'node:util';
import { ZERO } from '../../kernel/decimal.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { pityStateCount } from '../../rules/drops/long-run.ts';
import { lowestTerms } from '../../rules/drops/pity.ts';
import { type DropTable, oddsTable } from '../../rules/drops/table.ts';
import { decimalOr } from '../compile/parts.ts';
import type { BoxEntry, CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import type { Box, Definitions, Slot } from '../model.ts';
import type { Path } from '../problem.ts';
import { quoted, type Report } from '../problem.ts';
import type { WrittenSlot } from '../written-slots.ts';
import { writtenSlots } from '../written-slots.ts';

/** A slot with pity. */
interface Banner {
  readonly box: Box;
  readonly slot: Slot;
  readonly boxPath: Path;
  readonly path: Path;
  /** The slot's table without its items, which are costly to list and play no part in pity. */
  readonly outline: DropTable;
}

export function checkPity(document: CatalogDocument, { boxes, rarities }: Definitions, report: Report): void {
  const banners = boxes.flatMap((box, index) => {
    const written = writtenSlots(document.boxes?.[index] as BoxEntry);
    return box.slots.flatMap((slot, place): Banner | [] => {
      if (slot.pity.length === 0) return [];
      const { entry, path } = written[place] as WrittenSlot;
      const odds = new Map(Object.entries(entry.odds ?? {}));
      const pools = rarities.map(({ id }) => ({ rarity: id, weight: decimalOr(odds.get(id), ZERO), items: [] }));
      const outline = oddsTable(pools, slot.pity);
      const boxPath = ['boxes', index];
      return outline.tiers.some((tier) => tier.weight > 0n)
        ? { box, slot, boxPath, path: [...boxPath, ...path], outline }
        : [];
    });
  });
  checkGroups(banners, report);
  checkComputable(banners, report);
}

/** Otherwise a player could run the counter up on a cheap box and collect on a dear one. */
function checkGroups(banners: readonly Banner[], report: Report): void {
  const firstOf = new Map<string, Banner>();
  const lastBoxOf = new Map<string, Box>();
  for (const banner of banners) {
    for (const group of banner.slot.pityGroups) {
      // Exact odds take each slot by itself.
      if (lastBoxOf.get(group) === banner.box) {
        report([...banner.path, 'pity'], say.groupTwiceInBox({ group: quoted(group) }));
        continue;
      }
      lastBoxOf.set(group, banner.box);
      const first = firstOf.get(group) ?? banner;
      firstOf.set(group, first);
      const [theirs, ours] = [sharedTerms(first), sharedTerms(banner)];
      for (const key of Object.keys(ours).filter((each) => !isDeepStrictEqual(ours[each], theirs[each]))) {
        const path = [...(key === 'price' ? banner.boxPath : banner.path), key];
        report(path, say.differsInGroup({ box: quoted(first.box.id), group: quoted(group) }));
      }
    }
  }
}

function sharedTerms({ box, slot, outline }: Banner): Record<string, unknown> {
  const weights = lowestTerms(outline.tiers.map((tier) => tier.weight));
  return {
    price: new Set(box.prices.map(({ cost }) => new Map(cost))),
    draws: slot.draws,
    odds: outline.tiers.map(({ rarity }, index) => [rarity, weights[index]]).filter(([, weight]) => weight !== 0n),
    pity: slot.pity.map((rule) => ({ ...rule, counter: rule.counter.replace(`:box:${box.id}:`, '') })),
  };
}

function checkComputable(banners: readonly Banner[], report: Report): void {
  let room: number = LIMITS.pityStatesPerCatalog;
  for (const { path, outline } of banners) {
    const count = pityStateCount(outline);
    if (count <= Math.min(room, LIMITS.pityStatesPerBox)) {
      room -= count;
      continue;
    }
    const [limit, limited] =
      count > LIMITS.pityStatesPerBox ? [LIMITS.pityStatesPerBox, 'box'] : [LIMITS.pityStatesPerCatalog, 'catalog'];
    report([...path, 'pity'], say.tooManyCounters({ limit, limited }));
  }
}
