import type { Catalog } from '../../catalog/catalog.ts';
import type { Rarity } from '../../catalog/model.ts';
import { defineStored } from '../../engine/game/stored.ts';
import type { Bundle } from '../../kernel/bundle.ts';

export const dropsChannelSetting = defineStored<string | null>('dropsChannel', null);

export interface TopDrops {
  readonly rarity: Rarity;
  readonly drops: Bundle;
}

/** The drops of the catalog's rarest rarity. Where there is only one rarity, nothing is news. */
export function topDropsAmong(catalog: Catalog, all: Bundle): TopDrops | undefined {
  const rarity = catalog.current.rarities.slice(1).at(-1);
  if (!rarity) return undefined;
  const drops = all.filter((id) => catalog.get(id).rarity?.id === rarity.id);
  return drops.isEmpty ? undefined : { rarity, drops };
}
