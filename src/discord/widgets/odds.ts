import { baseOddsOf, hasPity, raritiesOf, raritiesPerBox, type TopDrop } from '../../catalog/box-odds.ts';
import { type Catalog, refOf } from '../../catalog/catalog.ts';
import type { Box, Thing } from '../../catalog/model.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { percent } from '../../messages/chances.ts';
import { anyOf, bold, figure, joined, markup, type OptionalText, spaced, type Text } from '../../messages/text.ts';
import { specialChance } from '../../rules/drops/recipe.ts';
import type { Button } from '../screens/screen.ts';
import { bundleText, quantityText } from './amounts.ts';
import { oddsRoute } from './links.ts';
import { say } from './messages.ts';
import { rarityLabel, rarityMark } from './things.ts';

export { percent };

/** A mean count, to one decimal, or to two significant digits when it is small. */
export function average(count: number): Text {
  return figure(count, count < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 });
}

/** A box's odds for one draw, by default on one line: by rarity, or by prize where it lists prizes. A booster's are for a whole box. */
export function oddsLine(catalog: Catalog, box: Box, most: number, separator = ' · '): Text {
  const [known, key] = [oddsLines(catalog), `${most}${separator}${box.id}`];
  const line = known.get(key) ?? makeOddsLine(catalog, box, most, separator);
  known.set(key, line);
  return line;
}

// A box may list thousands of prizes, and every page of the shop shows its odds.
const oddsLines = cachedFor((_catalog: Catalog) => new Map<string, Text>());

const SHORTEST_PRIZE = 'a 1%'.length;

function makeOddsLine(catalog: Catalog, box: Box, most: number, separator: string): Text {
  if (box.drawnBy === 'contents') return boosterLine(catalog, box, most, separator);
  const odds = baseOddsOf(box, 'outline');
  const parts =
    box.drawnBy === 'prizes'
      ? odds.prizes.map(({ id, amount, chance }, index) =>
          // Those that cannot fit are only counted.
          index < most / SHORTEST_PRIZE
            ? spaced(markOf(catalog.get(id)), quantityText(catalog, id, amount), bold(percent(chance)))
            : '…',
        )
      : raritiesOf(catalog, box).map((rarity) =>
          spaced(rarityLabel(rarity), percent(odds.rarities.get(rarity.id) ?? 0)),
        );
  const nothing = odds.nothing > 0 && say.chanceOfNothing({ chance: percent(odds.nothing) });
  return joined([nothing, ...parts, hasPity(box) && say.plusPity()], separator, most);
}

function markOf({ rarity }: Thing): OptionalText {
  return rarity && markup(rarityMark(rarity));
}

function boosterLine(catalog: Catalog, box: Box, most: number, separator: string): Text {
  const inBox = raritiesPerBox(box);
  const parts = raritiesOf(catalog, box).map((rarity) =>
    say.inABox({ rarity: rarityLabel(rarity), chance: percent(inBox.get(rarity.id)?.atLeastOne ?? 0) }),
  );
  const special = box.special && say.specialBoxes({ name: box.special.name, chance: percent(specialChance(box)) });
  return joined([...parts, special, hasPity(box) && say.plusPity()], separator, most) || say.slotsOfPrizes();
}

export function topDropText(catalog: Catalog, { of, draws, costs }: TopDrop): Text {
  const prices = anyOf(
    costs.map((cost) => bundleText(catalog, cost)),
    200,
  );
  const takes = { draws: average(draws), prices };
  if ('rarity' in of) return (prices ? say.rarityTakesAndCosts : say.rarityTakes)({ ...takes, rarity: of.rarity.name });
  const prize = quantityText(catalog, of.prize.id, of.prize.amount);
  return (prices ? say.prizeTakesAndCosts : say.prizeTakes)({ ...takes, prize });
}

/** Opens the box's full odds in a message of their own. */
export function oddsButton(box: Pick<Box, 'id'>): Button {
  return { target: oddsRoute.to({ box: refOf(box.id) }), label: say.odds(), emoji: '📊' };
}
