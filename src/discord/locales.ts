import type { Client } from 'discord.js';
import type { Game } from '../engine/game/game.ts';
import { languageSetting } from '../engine/game/player.ts';
import type { Locale } from '../messages/locale.ts';

/** The locales of one answer or task. */
export interface Readers {
  /** The player's, for what only they see. A task has no player, so there it is the server's. */
  readonly locale: Locale;
  /** For what the whole channel sees. */
  readonly serverLocale: Locale;
}

/** Chooses among the bot's locales, by a server's `language` setting and by what Discord says of the readers. */
export class Locales {
  /** The first is for anyone whose own is not here. */
  readonly all: readonly [Locale, ...Locale[]];
  readonly #game: Game;
  readonly #client: Client;

  constructor(all: Locales['all'], game: Game, client: Client) {
    this.all = all;
    this.#game = game;
    this.#client = client;
  }

  /** As `auto` has it, which needs no database. */
  reported(guildId: string, playerTag?: string): Readers {
    const serverTag = this.#client.guilds.cache.get(guildId)?.preferredLocale;
    const [fallback] = this.all;
    return { locale: this.#find(playerTag ?? serverTag) ?? fallback, serverLocale: this.#find(serverTag) ?? fallback };
  }

  async of(guildId: string, playerTag?: string): Promise<Readers> {
    const chosen = this.#find(languageSetting.read(await this.#game.knownSettings.of(guildId)));
    return chosen ? { locale: chosen, serverLocale: chosen } : this.reported(guildId, playerTag);
  }

  #find(tag: string | undefined): Locale | undefined {
    return this.all.find((each) => each.tag === tag);
  }
}

/** `Deutsch`, `Español (España)`: in the language itself, so that its readers can find it. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
