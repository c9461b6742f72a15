import type { Locale } from '../../messages/locale.ts';
import { clipped } from '../../messages/text.ts';
import type { Command } from '../command.ts';
import type { Context } from '../context.ts';
import type { GivenOptions, Suggestion } from '../options.ts';
import { DISCORD } from '../screens/limits.ts';

const SEPARATOR = ' · ';
const LIKE_AN_ID = /^[a-z\d:-]*$/;
/** Each costs a search. A name may hold the separator itself, but hardly this often. */
const MOST_SEARCHES = 4;

export function labelOf({ name }: Suggestion, locale: Locale): string {
  return locale.plain(clipped(name, DISCORD.optionText));
}

/** Discord's client sometimes submits a suggestion's label. This gives the value for each option where it has. */
export async function valuesForLabels(
  command: Command,
  given: GivenOptions,
  context: Context,
): Promise<Map<string, string>> {
  const values = new Map<string, string>();
  const sibling = (name: string): string | undefined => values.get(name) ?? given.get(name)?.value?.toString();
  for (const [name, { suggest }] of Object.entries(command.options)) {
    const typed = suggest && given.get(name)?.value;
    if (!suggest || typeof typed !== 'string' || LIKE_AN_ID.test(typed)) continue;
    const value = await valueFor(typed, context.locale, async (text) => suggest(text, context, sibling));
    if (value !== undefined) values.set(name, value);
  }
  return values;
}

async function valueFor(
  typed: string,
  locale: Locale,
  search: (text: string) => Promise<readonly Suggestion[]>,
): Promise<string | undefined> {
  const parts = typed.replace(/…$/, '').split(SEPARATOR);
  const beginnings = parts.slice(0, MOST_SEARCHES).map((_part, index) => parts.slice(0, index + 1).join(SEPARATOR));
  const labelled = new Map<string, string>();
  for (const beginning of beginnings) {
    for (const each of await search(beginning)) labelled.set(String(each.value), labelOf(each, locale));
  }
  const only = (fits: (label: string) => boolean): string | undefined => {
    const fitting = [...labelled].filter(([, label]) => fits(label));
    return fitting.length === 1 ? fitting[0]?.[0] : undefined;
  };
  const exact = only((label) => label === typed);
  if (exact !== undefined || parts.length === 1) return exact;
  // A price or a count in its note may have changed since it was suggested. Other words may be another thing's name.
  const withoutNote = beginnings
    .slice(0, parts.length - 1)
    .map((start) => only((label) => label.startsWith(start + SEPARATOR) && wordsOf(label) === wordsOf(typed)));
  return withoutNote.findLast((value) => value !== undefined);
}

function wordsOf(label: string): string {
  return label.replace(/[\p{Nd}.,\s]/gu, '');
}
