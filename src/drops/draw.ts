import { cachedFor } from '../core/lazy.ts';
import { belowBig } from '../random/integers.ts';
import type { Stream } from '../random/stream.ts';
import { weightedPicker } from '../random/weighted.ts';
import { type Counters, tierOf, weigherOf, wholeOf } from './pity.ts';
import { type Drop, type DropTable, type Prize, splitFeatured, type Tier } from './table.ts';

export interface Drawn extends Drop {
  readonly rarity: string | undefined;
}

/** Makes one draw and moves the counters on. `undefined` when nothing drops. */
export type Drawer = (stream: Stream, counters: Counters) => Drawn | undefined;

export const drawerOf: (table: DropTable) => Drawer = cachedFor((table) => {
  const weigh = weigherOf(table);
  const tiers = table.tiers.map(tierDrawer);
  const rules = table.pity.map((rule) => ({ counter: rule.counter, tier: tierOf(table, rule) }));
  return (stream, counters) => {
    const picked = weigh(counters).pick(stream);
    for (const { counter, tier } of rules) counters.set(counter, picked >= tier ? 0 : (counters.get(counter) ?? 0) + 1);
    return (tiers[picked] as Drawer)(stream, counters);
  };
});

function tierDrawer(tier: Tier): Drawer {
  if (!tier.featured) return prizeDrawer(tier.prizes, tier);
  const { percent, guarantee } = tier.featured;
  const [featured, others] = splitFeatured(tier).map((prizes) => prizeDrawer(prizes, tier)) as [Drawer, Drawer];
  const whole = wholeOf(percent);
  return (stream, counters) => {
    const isOwed = guarantee !== undefined && Boolean(counters.get(guarantee));
    const isFeatured = isOwed || belowBig(stream, whole) < percent.digits;
    if (guarantee !== undefined) counters.set(guarantee, isFeatured ? 0 : 1);
    return (isFeatured ? featured : others)(stream, counters);
  };
}

function prizeDrawer(prizes: readonly Prize[], { rarity }: Tier): Drawer {
  const drops = prizes.map(({ id, amount }) => ({ id, amount, rarity }));
  const [first] = drops;
  if (drops.length <= 1) return () => first;
  const pick = weightedPicker(prizes.map((prize) => prize.weight));
  return (stream) => drops[pick(stream)];
}
