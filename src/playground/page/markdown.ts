import { parse } from 'discord-markdown-parser';
import { html } from 'lit-html';
import { currentLocale, currentPerson, everyone, state } from './store.ts';

declare global {
  interface DocumentEventMap {
    /** A command's mention was clicked. The detail is the command's path. */
    'command-mention': CustomEvent<string>;
  }
}

/** Where a text stands decides which of its mentions Discord's client fills in. */
type Place = 'content' | 'embed' | 'title';

const MENTION = /<[@#/]/g;

interface Node {
  readonly type: string;
  readonly content?: string | Node[];
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

// The parser misses a heading or small print that directly follows a quote, unless it starts afresh there.
const AFTER_QUOTE = /(?<=^> .*\n)(?=(?:#{1,3}|-#) )/m;

/** Discord's markdown as DOM. Text is only ever bound as text, and links are drawn but lead nowhere. */
export function markdown(source: string, place: Place): unknown {
  const text = place === 'title' ? source.replace(MENTION, (start) => `\\<\\${start[1]}`) : source;
  const parts = text.replace(/^- /gm, '• ').split(AFTER_QUOTE);
  return parts.flatMap((part) => parse(part, 'extended') as Node[]).map((node) => draw(node, place));
}

function commandMention(path: string): unknown {
  const begin = (): boolean => document.dispatchEvent(new CustomEvent('command-mention', { detail: path }));
  return html`<button class="mention" @click=${begin}>/${path}</button>`;
}

function draw(node: Node, place: Place): unknown {
  const inner = Array.isArray(node.content) ? node.content.map((each) => draw(each, place)) : node.content;
  const guild = state.server?.guild;
  const mention = (prefix: string, among: readonly { id: string; name: string }[] = []): unknown =>
    html`<span class="mention">${prefix}${among.find(({ id }) => id === node.id)?.name ?? 'unknown'}</span>`;
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'twemoji':
      return html`<span class="emoji">${node.name}</span>`;
    case 'emoji':
      return `:${node.name}:`;
    case 'user':
      // An embed brings no names with it, and the only member that a client is sure to know is its own.
      return place === 'content' || node.id === currentPerson()?.id ? mention('@', everyone()) : `<@${node.id}>`;
    case 'slashCommand':
      return commandMention(node.fullName ?? '');
    case 'role':
      return mention('@', guild?.roles);
    case 'channel':
      return mention('#', guild?.channels);
    case 'everyone':
    case 'here':
      return html`<span class="mention">@${node.type}</span>`;
    case 'timestamp':
      return html`<time>${timeText(Number(node.timestamp) * 1000, node.format)}</time>`;
    case 'text':
      return inner;
    default:
      return html`<span class="md-${node.type}">${inner}</span>`;
  }
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1_000],
] as const;

function timeText(instant: number, format: string | undefined): string {
  if (format !== 'R')
    return new Date(instant).toLocaleString(currentLocale(), { dateStyle: 'long', timeStyle: 'short' });
  const ahead = instant - Date.now();
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? UNITS[3];
  return new Intl.RelativeTimeFormat(currentLocale()).format(Math.round(ahead / size), unit);
}
