import type { Catalog } from '../../../catalog/catalog.ts';
import type { Button, Embed, EmbedField } from '../../../discord/screens/screen.ts';
import { figureText } from '../../../discord/widgets/amounts.ts';
import { bold, joined, lines, marked, spaced, type Text } from '../../../messages/text.ts';
import type { Position } from '../../../rules/deals/machine.ts';
import type { DealTable } from '../../../rules/deals/table.ts';
import { say } from '../messages.ts';

// The parts that the screens of a game share.

export const DEAL_COLORS = { cases: 0xeab308, banker: 0xdc2626, lost: 0x64748b } as const;

const BUTTONS_IN_ROW = 5;

/** Writes an amount of the table's currency. */
export type Money = (units: number) => Text;

export function moneyAt(catalog: Catalog, { currency }: DealTable): Money {
  return (units) => figureText(catalog.get(currency), units);
}

export function heading(catalog: Catalog, table: DealTable, player: string): Pick<Embed, 'author'> {
  return { author: { name: say.heading({ player, table: table.name, currency: catalog.get(table.currency).name }) } };
}

export function struckOut(text: Text): Text {
  return marked('~~', text, '~~');
}

export function twoColumns(entries: readonly Text[], left: Text, right: Text): EmbedField[] {
  const half = Math.ceil(entries.length / 2);
  return [
    { name: left, value: lines(...entries.slice(0, half)), inline: true },
    { name: right, value: lines(...entries.slice(half)), inline: true },
  ];
}

export function scoreboard({ table, left }: Position, money: Money): EmbedField[] {
  const entries = table.cases.map((amount, index) => {
    // Of equal amounts, as many stay lit as are still in play.
    const isInPlay = left[left.indexOf(amount) + index - table.cases.indexOf(amount)] === amount;
    const light = index < table.cases.length / 2 ? '🔹' : '🔸';
    return isInPlay ? spaced(light, bold(money(amount))) : spaced('▪️', struckOut(money(amount)));
  });
  return twoColumns(entries, say.low(), say.high());
}

export function offerHistory({ offers }: Position, money: Money): EmbedField[] {
  // Below the two columns, since a third leaves a phone no room for a large amount.
  const value = joined(offers.map(money), ' → ');
  return offers.length > 0 ? [{ name: say.offers(), value }] : [];
}

export function caseNumbers(table: DealTable): number[] {
  return table.cases.map((_, index) => index + 1);
}

export function caseRange(first: number, last: number): Text {
  return first === last ? say.oneCase({ number: first }) : say.caseRange({ first, last });
}

/** Nine cases make a square; other counts fill rows of five. */
export function inRows(buttons: readonly Button[]): Button[][] {
  const width = buttons.length === 9 ? 3 : BUTTONS_IN_ROW;
  const count = Math.ceil(buttons.length / width);
  return Array.from({ length: count }, (_, row) => buttons.slice(row * width, (row + 1) * width));
}
