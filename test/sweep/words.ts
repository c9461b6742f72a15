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

/** A line of history lists any number of things, so its end is cut in every language. */
const isOpenEnded = (text) => /^(#|\d+-)\d+/.test(text);

export function cutLabelsIn(message) {
  return labelsIn(message)
    .filter(([text, most]) => text.length > most - 4 && text.endsWith('…') && !isOpenEnded(text))
    .map(([text]) => `has a label that does not fit: ${text}`);
}

/** What is the same in every language. */
const UNTRANSLATED = [
  /<[^<>\s]+>|<\/[a-z -]+:\d+>/g, // Discord's syntax
  /\b(?=[a-f]*\d)[\da-f]{6,}\b|(?<=-)[a-f]{6}\b|~[\w-]{16}/g, // Hashes and refs
  /\bUTC\b|\b(Africa|America|Pacific)\/[\w/-]+( · [^\n]*)?/g, // Time zones, and the places in them
  /`[a-z-]+`|\/[a-z]+\b|ravenbox verify|\S+\.(json|yaml|csv|txt)\b/g, // The names of options, commands and files
  /[a-z.:/]+[\d-]*…/gi, // A name that was shortened
];

/** In the pseudo-locale, the words that neither came through a message nor are people's own, as `given` are. */
export function bypassesIn(text, given, givenWords = []) {
  const rest = [given, ...UNTRANSLATED].reduce((left, known) => left.replace(known, ''), text.replaceAll('\\', ''));
  const words = [...new Set(rest.match(/[a-z]+/gi))].filter((word) => !givenWords.includes(word));
  return words.length > 0 ? [`bypassed the messages: ${words.join(' ')}`] : [];
}
