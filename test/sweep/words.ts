import { DISCORD } from '../../src/discord/screens/limits.ts';

/** The texts on a message's or a form's controls, each with the most characters that Discord takes there. */
export function labelsIn({ title, components = [] }) {
  const controls = components.flatMap((row) => row.components ?? [row, row.component]);
  const labels = controls.flatMap(({ label, placeholder, options = [] }) => [
    [label, title ? DISCORD.formText : DISCORD.buttonLabel],
    [placeholder, title ? DISCORD.optionText : DISCORD.placeholder],
    ...options.flatMap((option) => [option.label, option.description].map((text) => [text, DISCORD.optionText])),
  ]);
  return [[title, DISCORD.formText], ...labels].filter(([text]) => text);
}

export function textsIn(message) {
  const inEmbeds = (message.embeds ?? []).flatMap(({ author, title, description, fields = [], footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [message.content, ...inEmbeds, ...labelsIn(message).map(([text]) => text)].filter(Boolean);
}

export function cutLabelsIn(message) {
  return labelsIn(message)
    .filter(([text, most]) => text.length > most - 4 && text.endsWith('…'))
    .map(([text]) => `has a label that does not fit: ${text}`);
}

/** What is the same in every language: Discord's syntax, hashes, ids, and the names of commands and files. */
const UNTRANSLATED = /<[^<>\s]+>|\b(?=[a-f]*\d)[\da-f]{6,}\b…?|\/[a-z]+|\S+\.(json|yaml|csv|txt)\b/g;

/** In the pseudo-locale, the words that neither came through a message nor match `given`, which is people's own text. */
export function bypassesIn(text, given) {
  const rest = text
    .replaceAll('\\', '')
    .replace(given, '')
    .replace(UNTRANSLATED, '')
    .replace(/[a-z.:/]+[\d-]*…/gi, '');
  const words = rest.match(/[a-z]+/gi);
  return words
    ? [`bypassed the messages: "${[...new Set(words)].join(' ')}" in ${JSON.stringify(text.slice(0, 120))}`]
    : [];
}
