import type { Described, Guild, RunnableCommand } from './standin/model.ts';
import type { StandIn } from './standin/standin.ts';

/** English, and every locale that the bot has described a command in. */
export function localesOf(commands: readonly RunnableCommand[]): string[] {
  const translated = commands.flatMap(({ description_localizations: all = {} }) => Object.keys(all));
  return [...new Set(['en-US', ...translated])];
}

/** As Discord's client shows them in one locale. */
export function commandsIn(commands: readonly RunnableCommand[], locale = 'en-US'): RunnableCommand[] {
  const translated = <Part extends Described>({ description_localizations: all, ...part }: Part) => ({
    ...part,
    description: all?.[locale] ?? part.description,
  });
  return commands.map((command) => ({
    ...translated(command),
    options: command.options.map((option) => ({
      ...translated(option),
      choices: option.choices?.map(({ name, name_localizations: all, value }) => ({
        name: all?.[locale] ?? name,
        value,
      })),
    })),
  }));
}

/** Sets the server's language, and that of every member's client. */
export function switchLanguage(discord: StandIn, guild: Guild, locale: string): void {
  if (!localesOf(discord.commands).includes(locale)) throw new Error('The bot does not have that language.');
  for (const person of [...guild.people, ...(guild.formerPeople ?? [])]) person.locale = locale;
  discord.setLocale(guild, locale);
}
