type Parameters = Readonly<Record<string, 'number' | 'text'>>;

export type ArgumentsOf<P extends Parameters> = {
  readonly [Name in keyof P]: P[Name] extends 'number' ? number : string;
};

/** Where a button, select or form leads. */
export interface Target {
  readonly route: string;
  readonly values: readonly string[];
  /** Its control says when it was drawn, in case Discord does not. */
  readonly isTimed?: boolean;
}

interface RouteTraits {
  /** Anyone may press it, and its handler decides from the database who may act. */
  readonly open?: boolean;
  /** It spends, sells or commits, so a press that comes straight after a redraw is not taken. */
  readonly commits?: boolean;
  /** Its handler judges an early press itself, from `shownForMs`. */
  readonly timed?: boolean;
}

export interface Route<Arguments> {
  readonly name: string;
  readonly open: boolean;
  readonly commits: boolean;
  to(args: Arguments): Target;
  /** `undefined` when the values do not fit the parameters. */
  read(values: readonly string[]): Arguments | undefined;
}

/**
 * Buttons outlive the process and the release that posted them, so a route's name and the order of its
 * parameters never change. Only the last value may contain a colon.
 */
export function defineRoute<const P extends Parameters>(
  name: string,
  parameters: P,
  { open = false, commits = false, timed = commits }: RouteTraits = {},
): Route<ArgumentsOf<P>> {
  const declared = Object.entries(parameters);
  return {
    name,
    open,
    commits,
    to: (args) => ({ route: name, values: declared.map(([key]) => String(args[key])), isTimed: timed }),
    read(values) {
      if (values.length < declared.length) return undefined;
      const args: Record<string, string | number> = {};
      for (const [index, [key, type]] of declared.entries()) {
        const value = index === declared.length - 1 ? values.slice(index).join(':') : (values[index] as string);
        if (type === 'number' && !/^\d{1,16}$/.test(value)) return undefined;
        args[key] = type === 'number' ? Number(value) : value;
      }
      return args as ArgumentsOf<P>;
    },
  };
}
