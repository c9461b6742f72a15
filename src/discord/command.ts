import type { Text } from '../messages/text.ts';
import type { Context } from './context.ts';
import type { HelpPlace } from './help-place.ts';
import type { GivenOptions, Option } from './options.ts';
import type { Answer, Audience } from './screens/screen.ts';

type Options = Readonly<Record<string, Option<unknown>>>;
type ValuesOf<O extends Options> = { readonly [Name in keyof O]: ReturnType<O[Name]['read']> };

/** The parent of subcommands, such as `/fair` of `/fair status`. */
export interface CommandGroup {
  readonly name: string;
  readonly description: Text;
  readonly help?: HelpPlace;
  readonly run?: never;
}

interface CommandFacts {
  readonly group?: CommandGroup;
  readonly name: string;
  readonly description: Text;
  readonly help?: HelpPlace;
  /** Who will most likely see the answer, which must be settled early when it is slow. Default: the player. */
  readonly audience?: Audience;
}

export interface Command extends CommandFacts {
  /** As typed after the slash: `shop`, `fair status`. */
  readonly path: string;
  readonly options: Options;
  /** `meant` has the values that stand in for what was given. */
  run(context: Context, given: GivenOptions, meant: ReadonlyMap<string, string>): Promise<Answer>;
}

/** The handler's argument types follow from `options`. Required options must be listed first. */
export function defineCommand<O extends Options = Record<never, never>>(
  definition: CommandFacts & { readonly options?: O; run(context: Context, values: ValuesOf<O>): Promise<Answer> },
): Command {
  const options: Options = definition.options ?? {};
  return {
    ...definition,
    path: definition.group ? `${definition.group.name} ${definition.name}` : definition.name,
    options,
    run(context, given, meant) {
      const values = Object.entries(options).map(([name, option]) => [
        name,
        meant.get(name) ?? option.read(given, name),
      ]);
      return definition.run(context, Object.fromEntries(values) as ValuesOf<O>);
    },
  };
}

/** What follows the slash: each plain command, and each group once. */
export function topLevelOf(commands: readonly Command[]): (Command | CommandGroup)[] {
  return [...new Set(commands.map((command) => command.group ?? command))];
}
