import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { DISCORD } from '../../src/discord/screens/limits.ts';
import { loadFeatures } from '../../src/features/registry.ts';

const sources = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ path: resolve('src', path), text: readFileSync(join('src', path), 'utf8') }));
const definers = sources.filter(({ text }) => text.includes('= defineMessages('));
const modules = new Map(await Promise.all(definers.map(async ({ path }) => [path, await import(path)])));

/** The English of every message, by its key. */
export const ENGLISH_TEXTS = new Map(
  [...modules.values()]
    .flatMap((module) => Object.values(module))
    .flatMap((group) => Object.values(group).filter((sayer) => typeof sayer === 'function'))
    .map((sayer) => [sayer().key, sayer().english]),
);

/** Where a view puts a message, and the room that Discord has there. The first pattern that fits counts. */
const PLACES = [
  [/\{\s*name: '[\w-]+',\s*label: ([^\n]+?)(?:, \w+:|$)/gm, DISCORD.formText],
  [/\btitle: ([^\n]+?),\s*inputs:/g, DISCORD.formText],
  [/\blabel: ([^\n]+?)(?:, \w+:|$)/gm, DISCORD.buttonLabel],
  [/\bplaceholder: ([^\n]+?)(?:, \w+:|$)/gm, DISCORD.optionText],
];
const GROUPS = {
  formTitles: DISCORD.formText,
  formLabels: DISCORD.formText,
  formHints: DISCORD.optionText,
  formChoices: DISCORD.optionText,
};

function keysIn({ path, text }, expression) {
  return [...expression.matchAll(/\b(\w+)\.(\w+)\(/g)].flatMap(([, local, name]) => {
    const imported = new RegExp(`import \\{[^}]*?\\b(?:(\\w+) as )?${local}\\b[^}]*\\} from '([^']+)'`).exec(text);
    const group = imported && modules.get(resolve(dirname(path), imported[2]))?.[imported[1] ?? local];
    return group?.[name]?.().key ?? [];
  });
}

const commands = (await loadFeatures()).flatMap(({ commands = [] }) => commands);
const descriptions = commands
  .flatMap((command) => [command, command.group ?? command, ...Object.values(command.options)])
  .map(({ description }) => [description.key, DISCORD.optionText]);
const placed = PLACES.flatMap(([pattern, most]) =>
  sources.flatMap((source) =>
    [...source.text.matchAll(pattern)].flatMap(([, expression]) =>
      keysIn(source, expression).map((key) => [key, most]),
    ),
  ),
);
const grouped = [...ENGLISH_TEXTS.keys()].map((key) => [key, GROUPS[key.split('.')[0]]]).filter(([, most]) => most);

/** The most characters that a message may have, for those that Discord would refuse or the bot would cut. */
export const ROOM = new Map([...descriptions, ...placed, ...grouped].sort(([, a], [, b]) => b - a));

/** A language's messages, by key. */
export async function textsOf(words) {
  const groups = Object.entries(await words());
  return new Map(groups.flatMap(([group, texts]) => Object.entries(texts).map(([k, text]) => [`${group}.${k}`, text])));
}
