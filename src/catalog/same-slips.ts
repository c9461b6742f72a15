import { joined, type Text } from '../messages/text.ts';
import { say } from './messages.ts';

/** Up to this many alike are each told. */
const MOST_ALIKE = 10;
const EXAMPLES = 3;

/** Makes one message of many that differ only in their place and in what was typed. */
export function withSameSlipsJoined(messages: readonly Text[]): Text[] {
  const groups = new Map<string, Text[]>();
  const grouped = messages.map((message) => {
    const kind = kindOf(message);
    const group = groups.get(kind) ?? [];
    groups.set(kind, group);
    group.push(message);
    return group;
  });
  return messages.flatMap((message, index) => {
    const group = grouped[index] as Text[];
    if (group.length <= MOST_ALIKE) return [message];
    return group[0] === message
      ? [say.sameSlip({ count: group.length, examples: joined(group.slice(0, EXAMPLES), '\n') })]
      : [];
  });
}

/** The messages in it and the column that it is about, without their values. */
function kindOf(text: unknown): string {
  if (typeof text !== 'object' || text === null) return '';
  const {
    key = '',
    values = {},
    parts = [],
  } = text as { key?: string; values?: Record<string, unknown>; parts?: unknown[] };
  return `${key}${values.column ?? ''}${[...Object.values(values), parts[0]].map(kindOf).join('')}`;
}
