import {
  type CommandOption,
  type Guild,
  OPTION,
  type OptionValue,
  type RunnableCommand,
  type Upload,
} from '../standin/model.ts';

/** What is typed so far, read as `/command name:value name:value`. */
export interface Draft {
  readonly command: RunnableCommand;
  readonly typed: ReadonlyMap<CommandOption, string>;
  /** The option whose value the text ends in, and where that value begins. */
  readonly last: { readonly option: CommandOption; readonly start: number } | undefined;
}

export function readDraft(text: string, commands: readonly RunnableCommand[]): Draft | undefined {
  const command = commands.find(({ path }) => `${text.toLowerCase()} `.startsWith(`/${path} `));
  if (!command) return undefined;
  const typed = new Map<CommandOption, string>();
  // Text before any name belongs to the first option, so that `/buy raven` works.
  let [option] = command.options;
  let start = command.path.length + 2;
  let isNamed = false;
  for (const match of text.matchAll(/(?<=\s)([\w-]+):/g)) {
    const next = command.options.find(({ name }) => name === match[1]);
    if (!next) continue;
    const value = text.slice(start, match.index).trim();
    if (option && value) typed.set(option, value);
    [option, start, isNamed] = [next, match.index + match[0].length, true];
  }
  const value = text.slice(start).trim();
  if (option && value) typed.set(option, value);
  return { command, typed, last: option && (isNamed || value) ? { option, start } : undefined };
}

/** The things that Discord's own client offers for an option, without asking the bot. */
export function fixedChoices(option: CommandOption, guild: Guild): { name: string; value: OptionValue }[] | undefined {
  if (option.type === OPTION.boolean) return [true, false].map((value) => ({ name: String(value), value }));
  const among = { [OPTION.user]: guild.people, [OPTION.role]: guild.roles, [OPTION.channel]: guild.channels }[
    option.type
  ];
  return among?.map(({ id, name }) => ({ name, value: id })) ?? option.choices?.slice();
}

/** Throws what Discord's own client would say instead of sending the command. */
export function valuesOf(
  { command, typed }: Draft,
  guild: Guild,
  uploads: readonly Upload[],
): Record<string, OptionValue> {
  const missing = command.options.find((option) => option.required && !typed.has(option));
  if (missing) throw new Error(`The option “${missing.name}” is required.`);
  return Object.fromEntries([...typed].map(([option, text]) => [option.name, valueFor(option, text, guild, uploads)]));
}

function valueFor(option: CommandOption, text: string, guild: Guild, uploads: readonly Upload[]): OptionValue {
  const {
    name,
    type,
    min_value = Number.MIN_SAFE_INTEGER,
    max_value = Number.MAX_SAFE_INTEGER,
    max_length = 6000,
  } = option;
  const choices =
    type === OPTION.file ? uploads.map((value) => ({ name: value.name, value })) : fixedChoices(option, guild);
  if (choices) {
    const choice = choices.findLast((each) => each.name.toLowerCase() === text.toLowerCase().replace(/^[@#]/, ''));
    if (!choice)
      throw new Error(type === OPTION.file ? `Attach a file for “${name}”.` : `Pick “${name}” from the list.`);
    return choice.value;
  }
  if (type === OPTION.integer) {
    if (/^-?\d+$/.test(text) && Number(text) >= min_value && Number(text) <= max_value) return Number(text);
    throw new Error(`“${name}” must be a whole number from ${min_value} to ${max_value}.`);
  }
  if (text.length > max_length) throw new Error(`“${name}” can be at most ${max_length} characters.`);
  return text;
}
