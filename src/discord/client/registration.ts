import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Locale } from '../../messages/locale.ts';
import { type Command, topLevelOf } from '../command.ts';

const IN_SERVERS_ONLY = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

/** The body of the bulk overwrite, which replaces the application's whole list. */
export function registrationOf(
  commands: readonly Command[],
  locale: Locale,
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  return topLevelOf(commands).map((top) => ({
    name: top.name,
    description: locale.plain(top.description),
    ...IN_SERVERS_ONLY,
    options: top.run
      ? optionsOf(top, locale)
      : commands
          .filter((command) => command.group === top)
          .map((command) => ({
            type: ApplicationCommandOptionType.Subcommand,
            name: command.name,
            description: locale.plain(command.description),
            options: optionsOf(command, locale),
          })),
  }));
}

function optionsOf(command: Command, locale: Locale): APIApplicationCommandBasicOption[] {
  return Object.entries(command.options).map(([name, option]) =>
    option.definition(name, locale.plain(option.description)),
  );
}
