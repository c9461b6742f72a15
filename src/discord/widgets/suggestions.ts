import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import type { Named } from '../../engine/game/lookup.ts';
import { typedIdAmong, typedIdOf } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import type { WayToPay } from '../../engine/game/ways-to-pay.ts';
import { bestMatches, searchForm } from '../../kernel/names.ts';
import type { Locale } from '../../messages/locale.ts';
import { clipped, joined, type Text } from '../../messages/text.ts';
import type { Suggestion } from '../options.ts';
import { DISCORD } from '../screens/limits.ts';
import { pricesText } from './amounts.ts';
import { say } from './messages.ts';

export function suggestNamed<T extends Named>(
  typed: string,
  among: readonly T[],
  note?: (named: T) => Text,
): Suggestion[] {
  return suggestWithValues(typed, among, (id) => typedIdAmong(among, id), note);
}

/** For what the bot has named, so that it is found by the words that the reader sees. */
export function searchedIn<T extends Named>(locale: Locale, named: T): T {
  return { ...named, foldedName: searchForm(locale.plain(named.name)) };
}

/** `valueFor` gives what the option is sent for an id. */
export function suggestWithValues<T extends Named>(
  typed: string,
  among: Iterable<T>,
  valueFor: (id: string) => string,
  note: (named: T) => Text = () => '',
): Suggestion[] {
  const matches = bestMatches(typed, among, DISCORD.choices);
  const hasTwin = (named: T): boolean => matches.some((other) => other !== named && looksLike(other, named));
  return matches.map((named) => ({
    name: joined([hasTwin(named) ? toldApart(named) : named.name, note(named)], ' · '),
    value: valueFor(named.id),
  }));
}

/** A subtitle in the name of either tells them apart already. */
function looksLike(one: Named, other: Named): boolean {
  const hasSubtitle = one.foldedInFull ?? other.foldedInFull;
  return one.foldedName === other.foldedName && (!hasSubtitle || one.name === other.name);
}

/** Clipped first, so that what tells it apart fits on a label. */
function toldApart({ name, id }: Named): Text {
  return joined([clipped(name, 50), clipped(id, 45)], ' · ');
}

export function suggestThings<T extends Thing>(
  catalog: Catalog,
  typed: string,
  among: Iterable<T>,
  note?: (thing: T) => Text,
): Suggestion[] {
  return suggestWithValues(typed, among, (id) => typedIdOf(catalog, id), note);
}

/** A suggestion's note of how many the player holds. */
export function heldNote({ holdings }: Player, { id }: Pick<Named, 'id'>): Text {
  return say.youHave({ count: holdings.get(id) });
}

export function suggestWaysToPay(typed: string, catalog: Catalog, ways: readonly WayToPay[]): Suggestion[] {
  return suggestNamed(typed, ways, ({ price }) => pricesText(catalog, [price]));
}
