import type { Catalog } from '../catalog/catalog.ts';
import type { Box } from '../catalog/model.ts';
import { listed, plain } from '../discord/text.ts';
import { baseOdds } from '../drops/odds.ts';
import { quantityText } from './amounts.ts';
import { rarityLabel } from './things.ts';

/** Four significant digits, and more where fewer would round a chance up to certainty. Never 0% unless it is. */
export function percent(chance: number): string {
  const nines = chance < 1 ? Math.floor(-Math.log10(1 - chance)) : 0;
  const maximumSignificantDigits = nines > 12 ? 4 : Math.max(4, nines + 2);
  return chance.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits });
}

/** A box's odds for one draw, on one line: by rarity, or by prize where it lists prizes. */
export function oddsLine(catalog: Catalog, box: Box, most: number): string {
  const odds = baseOdds(box.table());
  const parts =
    box.drawnBy === 'prizes'
      ? odds.prizes.map(({ id, amount, chance }) => `${plain(quantityText(catalog, id, amount))} ${percent(chance)}`)
      : catalog.current.rarities.flatMap((rarity) => {
          const chance = odds.rarities.get(rarity.id);
          return chance === undefined ? [] : `${rarityLabel(rarity)} ${percent(chance)}`;
        });
  return listed(odds.nothing > 0 ? [`Nothing ${percent(odds.nothing)}`, ...parts] : parts, ' · ', most);
}
