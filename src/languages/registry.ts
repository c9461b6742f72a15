import type { Locale } from '../messages/locale.ts';
import { translatedLocale, type Words } from '../messages/translation.ts';

/** `tags` are Discord's names for the locales that read it. Each writes numbers, dates and lists its own way. */
interface Language {
  readonly tags: readonly string[];
  readonly words: () => Promise<Words>;
}

/** By folder. English is in each `messages.ts`. */
export const LANGUAGES: Readonly<Record<string, Language>> = {
  de: { tags: ['de'], words: () => import('./de/index.ts') },
  es: { tags: ['es-ES', 'es-419'], words: () => import('./es/index.ts') },
  fr: { tags: ['fr'], words: () => import('./fr/index.ts') },
  pt: { tags: ['pt-BR'], words: () => import('./pt/index.ts') },
};

/** Every locale but English. Only a bot needs them. */
export async function loadLocales(): Promise<Locale[]> {
  const locales = Object.values(LANGUAGES).flatMap(({ tags, words }) =>
    tags.map(async (tag) => translatedLocale(tag, await words())),
  );
  return Promise.all(locales);
}
