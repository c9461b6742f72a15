import { EVENT_ID, type Event, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';

const NUMBER_LISTS = ['cases', 'rounds', 'percents'];
const NUMBER = /^\W?[\d.,]+$/;

/**
 * Between brackets YAML ends a value at a comma, so `{ cash: 1,50 }` is 1 and a key 50, and `[1,50, 2,50]` is
 * four numbers. This joins such halves again, so that the validator can refuse the number that was meant.
 */
export function rejoinSplitNumbers(events: readonly Event[], text: string): Event[] {
  const joined: Event[] = [];
  const open: { readonly event: Event; readonly key: string; isSpaced?: boolean }[] = [];
  const isNumber = (event: Event | undefined): event is ScalarEvent =>
    isPlain(event) &&
    event.valueEnd - event.valueStart < 40 &&
    NUMBER.test(text.slice(event.valueStart, event.valueEnd));

  for (let index = 0; index < events.length; index++) {
    const event = events[index] as Event;
    const previous = joined.at(-1);
    const parent = open.at(-1);
    const touches = isPlain(event) && isPlain(previous) && previous.valueEnd + 1 === event.valueStart;
    if (touches && parent && text[previous.valueEnd] === ',' && isNumber(previous) && isNumber(event)) {
      const next = events[index + 1];
      const isBareKey = parent.event.type === EVENT_ID.MAPPING && isPlain(next) && next.valueStart === -1;
      // `[1,2,3]` is a list of three. Only a list that has spaces after its other commas is in doubt.
      if (parent.event.type === EVENT_ID.SEQUENCE && NUMBER_LISTS.includes(parent.key)) {
        parent.isSpaced ??= text.slice(parent.event.start, text.indexOf(']', event.valueStart)).includes(', ');
      }
      if (isBareKey || parent.isSpaced) {
        joined[joined.length - 1] = { ...previous, valueEnd: event.valueEnd };
        if (isBareKey) index++;
        continue;
      }
    }
    if (event.type === EVENT_ID.POP) open.pop();
    else if (event.type !== EVENT_ID.SCALAR && event.type !== EVENT_ID.ALIAS) {
      open.push({ event, key: isPlain(previous) ? text.slice(previous.valueStart, previous.valueEnd) : '' });
    }
    joined.push(event);
  }
  return joined;
}

function isPlain(event: Event | undefined): event is ScalarEvent {
  return event?.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN;
}
