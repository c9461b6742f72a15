import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { type Command, topLevelOf } from '../command.ts';

const IN_SERVERS_ONLY = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

/** The body of the bulk overwrite, which replaces the application's whole list. */
export function registrationOf(commands: readonly Command[]): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  return topLevelOf(commands).map((top) => ({
    name: top.name,
    description: top.description,
    ...IN_SERVERS_ONLY,
    options: top.run
      ? optionsOf(top)
      : commands
          .filter((command) => command.group === top)
          .map((command) => ({
            type: ApplicationCommandOptionType.Subcommand,
            name: command.name,
            description: command.description,
            options: optionsOf(command),
          })),
  }));
}

function optionsOf(command: Command): APIApplicationCommandBasicOption[] {
  return Object.entries(command.options).map(([name, option]) => option.definition(name));
}
