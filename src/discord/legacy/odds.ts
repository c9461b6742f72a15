import { raritiesOf, type TopDrop } from '../../catalog/box-odds.ts';
import { type Catalog, refOf } from '../../catalog/catalog.ts';
import type { Box } from '../../catalog/model.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { baseOdds } from '../../rules/drops/odds.ts';
import type { Button } from '../screens/screen.ts';
import { oddsRoute } from '../widgets/links.ts';
import { bundleText, quantityText } from './amounts.ts';
import { listed, plain } from './text.ts';
import { rarityLabel } from './things.ts';

/** Four significant digits, and more where fewer would round a chance up to certainty. Never 0% unless it is. */
export function percent(chance: number): string {
  const nines = chance < 1 ? Math.floor(-Math.log10(1 - chance)) : 0;
  const maximumSignificantDigits = nines > 12 ? 4 : Math.max(4, nines + 2);
  return chance.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits });
}

/** A mean count, to one decimal, or to two significant digits when it is small. */
export function average(count: number): string {
  return count.toLocaleString('en-US', count < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 });
}

/** A box's odds for one draw, by default on one line: by rarity, or by prize where it lists prizes. */
export function oddsLine(catalog: Catalog, box: Box, most: number, separator = ' · '): string {
  const [known, key] = [oddsLines(catalog), `${most}${separator}${box.id}`];
  const line = known.get(key) ?? writeOddsLine(catalog, box, most, separator);
  known.set(key, line);
  return line;
}

// A box may list thousands of prizes, and every page of the shop shows its odds.
const oddsLines = cachedFor((_catalog: Catalog) => new Map<string, string>());

function writeOddsLine(catalog: Catalog, box: Box, most: number, separator: string): string {
  const odds = baseOdds(box.table());
  const parts =
    box.drawnBy === 'prizes'
      ? odds.prizes.map(
          ({ id, amount, chance }) => `${plain(quantityText(catalog, id, amount))} **${percent(chance)}**`,
        )
      : raritiesOf(catalog, box).map(
          (rarity) => `${rarityLabel(rarity)} ${percent(odds.rarities.get(rarity.id) ?? 0)}`,
        );
  const nothing = odds.nothing > 0 ? [`Nothing ${percent(odds.nothing)}`] : [];
  return listed([...nothing, ...parts, ...(box.pity.length > 0 ? ['plus pity'] : [])], separator, most);
}

export function topDropText(catalog: Catalog, { of, draws, costs }: TopDrop): string {
  const name = 'rarity' in of ? `one ${of.rarity.name}` : quantityText(catalog, of.prize.id, of.prize.amount);
  const prices = listed(
    costs.map((cost) => bundleText(catalog, cost)),
    ' or ',
    200,
  );
  return `On average, ${name} takes ${average(draws)} draws${prices && ` and costs ${prices}`}.`;
}

/** Opens the box's full odds in a message of their own. */
export function oddsButton(box: Pick<Box, 'id'>): Button {
  return { target: oddsRoute.to({ box: refOf(box.id) }), label: 'Odds', emoji: '📊' };
}
