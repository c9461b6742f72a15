import { Locale } from './locale.ts';

/** One group of messages in another language, as in `Translation<typeof say>`. A key that is left out stays English. */
export type Translation<Group> = { readonly [Name in keyof Group]?: string };

/** A language's translations, each under the name that its group was given in `defineMessages`. */
export type Words = Readonly<Record<string, Translation<Record<string, unknown>>>>;

export function translatedLocale(tag: string, words: Words): Locale {
  return new Locale(tag, ({ key, english }) => {
    const dot = key.indexOf('.');
    return words[key.slice(0, dot)]?.[key.slice(dot + 1)] ?? english;
  });
}
