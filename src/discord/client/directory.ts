import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Command } from '../command.ts';
import type { Explanation, Feature, Handler } from '../feature.ts';

/** What the features offer, by the names under which interactions and refusals ask for it. */
export class Directory {
  readonly handlers: ReadonlyMap<string, Handler>;
  readonly explanations: ReadonlyMap<string, Explanation>;
  readonly #commands: ReadonlyMap<string, Command>;

  constructor(features: readonly Feature[]) {
    this.#commands = indexed(
      features.flatMap((each) => each.commands ?? []),
      (command) => command.path,
    );
    this.handlers = indexed(
      features.flatMap((each) => each.handlers ?? []),
      (handler) => handler.route.name,
    );
    this.explanations = indexed(
      features.flatMap((each) => each.explanations ?? []),
      ({ code }) => code,
    );
  }

  commandOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): Command | undefined {
    const subcommand = options.getSubcommand(false);
    return this.#commands.get(subcommand ? `${commandName} ${subcommand}` : commandName);
  }
}

function indexed<T>(values: readonly T[], keyOf: (value: T) => string): Map<string, T> {
  const index = new Map<string, T>();
  for (const value of values) {
    if (index.has(keyOf(value))) throw new Error(`Two features claim '${keyOf(value)}'`);
    index.set(keyOf(value), value);
  }
  return index;
}
