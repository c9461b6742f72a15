import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Text } from '../../messages/text.ts';
import { type Command, topLevelOf } from '../command.ts';
import type { Locales } from '../locales.ts';

type All = Locales['all'];

const IN_SERVERS_ONLY = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

/** The body of the bulk overwrite, which replaces the application's whole list. */
export function registrationOf(
  commands: readonly Command[],
  locales: All,
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  return topLevelOf(commands).map((top) => ({
    name: top.name,
    ...described(top.description, locales),
    ...IN_SERVERS_ONLY,
    options: top.run
      ? optionsOf(top, locales)
      : commands
          .filter((command) => command.group === top)
          .map((command) => ({
            type: ApplicationCommandOptionType.Subcommand,
            name: command.name,
            ...described(command.description, locales),
            options: optionsOf(command, locales),
          })),
  }));
}

function optionsOf(command: Command, locales: All): APIApplicationCommandBasicOption[] {
  return Object.entries(command.options).map(([name, option]) => {
    const words = described(option.description, locales);
    const choices = option.choices?.(locales).map(({ name, value }) => ({
      name: locales[0].plain(name),
      name_localizations: translationsOf(name, locales),
      value,
    }));
    return Object.assign(option.definition(name, words.description), words, choices && { choices });
  });
}

function described(text: Text, locales: All): { description: string; description_localizations?: LocalizationMap } {
  return { description: locales[0].plain(text), description_localizations: translationsOf(text, locales) };
}

function translationsOf(text: Text, [first, ...others]: All): LocalizationMap | undefined {
  const original = first.plain(text);
  const differing = others.map((locale) => [locale.tag, locale.plain(text)]).filter(([, own]) => own !== original);
  return differing.length > 0 ? Object.fromEntries(differing) : undefined;
}
