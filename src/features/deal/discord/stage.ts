import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { Catalog } from '../../../catalog/catalog.ts';
import { figureText } from '../../../discord/legacy/amounts.ts';
import { plain } from '../../../discord/legacy/text.ts';
import type { Button } from '../../../discord/screens/screen.ts';
import type { Position } from '../../../rules/deals/machine.ts';
import type { DealTable } from '../../../rules/deals/table.ts';

// The parts that the screens of a game share.

export const STAGE_COLORS = { cases: 0xeab308, banker: 0xdc2626, lost: 0x64748b } as const;

const BUTTONS_IN_ROW = 5;

/** Writes an amount of the table's currency as markdown. */
export type Money = (units: number) => string;

export function moneyAt(catalog: Catalog, { currency }: DealTable): Money {
  return (units) => plain(figureText(catalog.get(currency), units));
}

export function heading(catalog: Catalog, table: DealTable, playerName: string): Pick<APIEmbed, 'author'> {
  return { author: { name: `${playerName} · ${table.name} · for ${catalog.get(table.currency).name}` } };
}

export function twoColumns(entries: readonly string[], left: string, right: string): APIEmbedField[] {
  const half = Math.ceil(entries.length / 2);
  return [
    { name: left, value: entries.slice(0, half).join('\n'), inline: true },
    { name: right, value: entries.slice(half).join('\n'), inline: true },
  ];
}

export function scoreboard({ table, left }: Position, money: Money): APIEmbedField[] {
  const entries = table.cases.map((amount, index) => {
    // Of equal amounts, as many stay lit as are still in play.
    const isInPlay = left[left.indexOf(amount) + index - table.cases.indexOf(amount)] === amount;
    const light = index < table.cases.length / 2 ? '🔹' : '🔸';
    return isInPlay ? `${light} **${money(amount)}**` : `▪️ ~~${money(amount)}~~`;
  });
  return twoColumns(entries, 'Low', 'High');
}

export function offerHistory({ offers }: Position, money: Money): APIEmbedField[] {
  const value = offers.map((offer, index) => `\`${index + 1}\` ${money(offer)}`).join('\n');
  return offers.length > 0 ? [{ name: 'Offers', value, inline: true }] : [];
}

export function caseNumbers(table: DealTable): number[] {
  return table.cases.map((_, index) => index + 1);
}

/** Nine cases make a square; other counts fill rows of five. */
export function inRows(buttons: readonly Button[]): Button[][] {
  const width = buttons.length === 9 ? 3 : BUTTONS_IN_ROW;
  const count = Math.ceil(buttons.length / width);
  return Array.from({ length: count }, (_, row) => buttons.slice(row * width, (row + 1) * width));
}
