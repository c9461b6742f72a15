import type { PageState } from '../protocol.ts';
import { type CommandOption, OPTION, type RunnableCommand, type Suggestion } from '../standin/model.ts';
import { type Draft, fixedChoices, readDraft } from './command-line.ts';
import { ask } from './store.ts';

/** One row of the list above the message box. */
export interface Hint {
  readonly label: string;
  readonly note?: string;
  /** The whole text once it is picked. */
  readonly text: string;
  readonly wantsFile?: boolean;
  /** What the bot suggested, where the text shows only its label. */
  readonly suggestion?: Suggestion;
}

export async function hintsFor(text: string, server: PageState): Promise<Hint[]> {
  if (!text.startsWith('/')) return [];
  const draft = readDraft(text, server.commands);
  if (!draft || text.length === draft.command.path.length + 1) {
    return server.commands.filter(({ path }) => path.startsWith(text.slice(1).toLowerCase())).map(commandHint);
  }
  const { command, typed, last } = draft;
  const [, before = '', word = ''] = /^(.*\s)(\S*)$/.exec(text) ?? [];
  const isValueBegun = !last || text.slice(last.start, before.length).trim() !== '';
  const names = command.options
    .filter((option) => isValueBegun && !typed.has(option) && option.name.startsWith(word))
    .map((option) => optionHint(before, option));
  return last && (word !== '' || names.length === 0)
    ? [...names, ...(await valueHints(text, draft, last, server))]
    : names;
}

export function commandHint({ path, description, options: [first] }: RunnableCommand): Hint {
  return { label: `/${path}`, note: description, text: first?.required ? `/${path} ${first.name}:` : `/${path} ` };
}

function optionHint(before: string, { name, description, type }: CommandOption): Hint {
  return { label: name, note: description, text: `${before}${name}:`, wantsFile: type === OPTION.file };
}

async function valueHints(
  text: string,
  { command, typed }: Draft,
  { option, start }: NonNullable<Draft['last']>,
  { guild }: PageState,
): Promise<Hint[]> {
  const partial = typed.get(option) ?? '';
  const hint = (label: string): Hint => ({ label, text: `${text.slice(0, start)}${label} ` });
  const fixed = fixedChoices(option, guild)?.filter(({ name }) => name.toLowerCase().includes(partial.toLowerCase()));
  if (fixed || !option.autocomplete) return fixed?.map(({ name }) => hint(name)) ?? [];
  const texts = [...typed].filter(([{ type }]) => type === OPTION.text).map(([{ name }, value]) => [name, value]);
  const options = { ...Object.fromEntries(texts), [option.name]: partial };
  const { suggestions = [] } = await ask({ type: 'command', path: command.path, options, focused: option.name });
  return suggestions.map((suggestion) => ({ ...hint(suggestion.name), suggestion }));
}
