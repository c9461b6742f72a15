import { isDeepStrictEqual } from 'node:util';
import { ZERO } from '../../kernel/decimal.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { pityStateCount } from '../../rules/drops/long-run.ts';
import { lowestTerms } from '../../rules/drops/pity.ts';
import { type DropTable, oddsTable } from '../../rules/drops/table.ts';
import { decimalOr } from '../compile/parts.ts';
import type { CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import type { Box, Definitions } from '../model.ts';
import { quoted, type Report } from '../problem.ts';

interface Banner {
  readonly box: Box;
  readonly index: number;
  /** The box's table without its items, which are costly to list and play no part in pity. */
  readonly outline: DropTable;
}

export function checkPity(document: CatalogDocument, { boxes, rarities }: Definitions, report: Report): void {
  const banners = boxes.flatMap((box, index): Banner | [] => {
    if (box.pity.length === 0) return [];
    const odds = new Map(Object.entries(document.boxes?.[index]?.odds ?? {}));
    const pools = rarities.map(({ id }) => ({ rarity: id, weight: decimalOr(odds.get(id), ZERO), items: [] }));
    const outline = oddsTable(pools, box.pity);
    return outline.tiers.some((tier) => tier.weight > 0n) ? { box, index, outline } : [];
  });
  checkGroups(banners, report);
  checkComputable(banners, report);
}

/** Otherwise a player could run the counter up on a cheap box and collect on a dear one. */
function checkGroups(banners: readonly Banner[], report: Report): void {
  const firstOf = new Map<string, Banner>();
  for (const banner of banners) {
    for (const group of banner.box.pityGroups) {
      const first = firstOf.get(group) ?? banner;
      firstOf.set(group, first);
      const [theirs, ours] = [sharedTerms(first), sharedTerms(banner)];
      for (const key of Object.keys(ours).filter((each) => !isDeepStrictEqual(ours[each], theirs[each]))) {
        report(['boxes', banner.index, key], say.differsInGroup({ box: quoted(first.box.id), group: quoted(group) }));
      }
    }
  }
}

function sharedTerms({ box, outline }: Banner): Record<string, unknown> {
  const weights = lowestTerms(outline.tiers.map((tier) => tier.weight));
  return {
    price: new Set(box.prices.map(({ cost }) => new Map(cost))),
    draws: box.draws,
    odds: outline.tiers.map(({ rarity }, index) => [rarity, weights[index]]).filter(([, weight]) => weight !== 0n),
    pity: box.pity.map((rule) => ({ ...rule, counter: rule.counter.replace(`:box:${box.id}:`, '') })),
  };
}

function checkComputable(banners: readonly Banner[], report: Report): void {
  let room: number = LIMITS.pityStatesPerCatalog;
  for (const { index, outline } of banners) {
    const count = pityStateCount(outline);
    if (count <= Math.min(room, LIMITS.pityStatesPerBox)) {
      room -= count;
      continue;
    }
    const [limit, limited] =
      count > LIMITS.pityStatesPerBox ? [LIMITS.pityStatesPerBox, 'box'] : [LIMITS.pityStatesPerCatalog, 'catalog'];
    report(['boxes', index, 'pity'], say.tooManyCounters({ limit, limited }));
  }
}
