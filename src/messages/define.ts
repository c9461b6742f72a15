import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { Message, Text } from './text.ts';

/** A number is no `Text`, so a message has to say `{count, number}`, and the locale then writes it. */
type ValuesOf<English extends string> = GetICUArgs<
  English,
  { ICUArgument: Text; ICUNumberArgument: number | bigint; ICUDateArgument: Date }
>;

type Sayer<English extends string> = English extends `${string}{${string}`
  ? (values: ValuesOf<English>) => Message
  : () => Message;

export type Messages<Definitions extends Record<string, string>> = {
  readonly [Name in keyof Definitions]: Sayer<Definitions[Name]>;
};

/**
 * Each definition is a whole sentence or label in ICU MessageFormat, written as one literal so that `tsc` can read
 * its arguments. Its key is `group.name`.
 */
export function defineMessages<const Definitions extends Record<string, string>>(
  group: string,
  definitions: Definitions,
): Messages<Definitions> {
  const sayers = Object.entries(definitions).map(([name, english]) => {
    const key = `${group}.${name}`;
    return [name, (values?: Message['values']): Message => ({ kind: 'message', key, english, values })];
  });
  return Object.fromEntries(sayers);
}
