import { cachedFor } from '../core/lazy.ts';
import type { Stream } from '../random/stream.ts';
import { weightedPicker } from '../random/weighted.ts';
import type { Drop, DropTable, Tier } from './table.ts';

const tierPicker = cachedFor((table: DropTable) => weightedPicker(table.tiers));
const prizePicker = cachedFor((tier: Tier) => weightedPicker(tier.prizes));

/** One draw, or `undefined` when nothing drops. */
export function draw(table: DropTable, stream: Stream): Drop | undefined {
  const tier = tierPicker(table)(stream);
  return tier.prizes.length === 0 ? undefined : prizePicker(tier)(stream);
}
