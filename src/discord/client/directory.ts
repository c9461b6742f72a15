import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import { type Command, topLevelOf } from '../command.ts';
import type { Overview } from '../context.ts';
import type { Explanation, Feature, Handler, Performer } from '../feature.ts';

/** What the features offer, by the names under which interactions and refusals ask for it. */
export class Directory implements Overview {
  readonly commands: readonly Command[];
  readonly topLevel: Overview['topLevel'];
  readonly commandIds: Map<string, string> = new Map();
  readonly greeters: readonly NonNullable<Feature['greet']>[];
  readonly newsSources: readonly NonNullable<Feature['news']>[];
  readonly asides: Overview['asides'];
  readonly cardAsides: Overview['cardAsides'];
  readonly handlers: ReadonlyMap<string, Handler>;
  readonly explanations: ReadonlyMap<string, Explanation>;
  readonly operationViews: Overview['operationViews'];
  readonly performers: ReadonlyMap<string, Performer>;
  readonly #features: readonly Feature[];
  readonly #commands: ReadonlyMap<string, Command>;

  constructor(features: readonly Feature[]) {
    const all = <T>(partOf: (feature: Feature) => readonly T[] | undefined): T[] =>
      features.flatMap((feature) => partOf(feature) ?? []);
    this.#features = features;
    this.commands = all(({ commands }) => commands);
    this.topLevel = topLevelOf(this.commands);
    this.greeters = features.flatMap(({ greet }) => greet ?? []);
    this.newsSources = features.flatMap(({ news }) => news ?? []);
    this.asides = features.flatMap(({ aside }) => aside ?? []);
    this.cardAsides = features.flatMap(({ cardAside }) => cardAside ?? []);
    this.#commands = indexed(this.commands, ({ path }) => path);
    this.handlers = indexed(
      all(({ handlers }) => handlers),
      ({ route }) => route.name,
    );
    this.explanations = indexed(
      all(({ explanations }) => explanations),
      ({ code }) => code,
    );
    this.operationViews = indexed(
      all(({ operationViews }) => operationViews),
      ({ kind }) => kind,
    );
    this.performers = indexed(
      all(({ performers }) => performers),
      ({ kind }) => kind,
    );
  }

  commandsBeside(route: string): string[] {
    const feature = this.#features.find(({ handlers }) => handlers?.some((handler) => handler.route.name === route));
    return feature?.commands?.map(({ path }) => path) ?? [];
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
