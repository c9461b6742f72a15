import { type AliasEvent, EVENT_ID, type Event, getScalarValue, type ScalarEvent } from 'js-yaml';
import { LIMITS } from '../../kernel/limits.ts';
import type { Text } from '../../messages/text.ts';
import { onLine, type Path, quoted, Unreadable } from '../problem.ts';
import { say } from './messages.ts';

/** Where a value starts in the text, and where the values inside it do. */
export interface Outline {
  readonly offset: number;
  readonly inner?: ReadonlyMap<string | number, Outline>;
}

export interface LineMessage {
  readonly line: number;
  readonly message: Text;
}

/** Walks the parser's events for what the parsed data no longer shows: positions, repeated keys and aliases. */
export class Outliner {
  readonly errors: LineMessage[] = [];
  readonly warnings: LineMessage[] = [];
  readonly root: Outline;
  readonly #events: readonly Event[];
  readonly #text: string;
  readonly #lineAt: (offset: number) => number;
  readonly #keepsPlaces: boolean;
  readonly #anchorSizes = new Map<string, number>();
  /** The first event opens the document. */
  #next = 1;
  /** The fewest characters that what has been read would take with every alias written out. */
  #size = 0;

  /** The place of every value takes more memory than the data does, and only an error needs one. */
  constructor(
    events: readonly Event[],
    text: string,
    lineAt: (offset: number) => number,
    { keepsPlaces = false } = {},
  ) {
    this.#keepsPlaces = keepsPlaces;
    this.#events = events;
    this.#text = text;
    this.#lineAt = lineAt;
    this.root = this.#value();
  }

  /** A missing key has no place in the file, so the entry around it stands for it. */
  offsetOf(path: Path): number {
    let outline = this.root;
    for (const step of path) {
      const inner = outline.inner?.get(step);
      if (!inner) break;
      outline = inner;
    }
    return outline.offset;
  }

  #value(): Outline {
    const event = this.#events[this.#next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return { offset: 0 };
    if (event.type === EVENT_ID.ALIAS) return this.#alias(event);
    const anchor = event.anchorStart === -1 ? undefined : this.#text.slice(event.anchorStart, event.anchorEnd);
    const sizeBefore = this.#size++;
    // An alias inside its own anchor would never end.
    if (anchor) this.#anchorSizes.set(anchor, Number.POSITIVE_INFINITY);
    const outline =
      event.type === EVENT_ID.SCALAR
        ? this.#scalar(event)
        : { offset: event.start, inner: event.type === EVENT_ID.MAPPING ? this.#pairs() : this.#members() };
    if (anchor) this.#anchorSizes.set(anchor, this.#size - sizeBefore);
    return this.#keepsPlaces ? outline : { offset: outline.offset };
  }

  #scalar({ valueStart, valueEnd }: ScalarEvent): Outline {
    this.#size += valueEnd - valueStart;
    return { offset: Math.max(0, valueStart) };
  }

  #alias({ anchorStart, anchorEnd }: AliasEvent): Outline {
    this.#size += this.#anchorSizes.get(this.#text.slice(anchorStart, anchorEnd)) ?? 0;
    if (this.#size > LIMITS.catalogBytes)
      throw new Unreadable(onLine(this.#lineAt(anchorStart), say.aliasesTooLarge()));
    return { offset: anchorStart };
  }

  #members(): Map<number, Outline> {
    const members = new Map<number, Outline>();
    while (!this.#closes()) members.set(members.size, this.#value());
    return members;
  }

  #pairs(): Map<string, Outline> {
    const pairs = new Map<string, Outline>();
    while (!this.#closes()) {
      const keyEvent = this.#events[this.#next];
      const { offset } = this.#value();
      const key = keyEvent?.type === EVENT_ID.SCALAR ? getScalarValue(this.#text, keyEvent) : '';
      if (pairs.has(key)) this.errors.push(this.#remark(offset, say.repeatedKey({ key: quoted(key) })));
      // The validator would pass over this key in silence.
      if (key === '__proto__') this.errors.push(this.#remark(offset, say.forbiddenKey({ key: quoted(key) })));
      if (key === 'name' || key === 'description') this.#warnOfComment(key, offset);
      pairs.set(key, { offset, inner: this.#value().inner });
    }
    return pairs;
  }

  #warnOfComment(key: string, offset: number): void {
    const value = this.#events[this.#next];
    if (value?.type !== EVENT_ID.SCALAR || !/^ #\w/.test(this.#text.slice(value.valueEnd, value.valueEnd + 3))) return;
    const read = quoted(getScalarValue(this.#text, value));
    this.warnings.push(this.#remark(offset, say.cutByComment({ key, read })));
  }

  #remark(offset: number, message: Text): LineMessage {
    return { line: this.#lineAt(offset), message };
  }

  #closes(): boolean {
    const closes = this.#events[this.#next]?.type === EVENT_ID.POP;
    if (closes) this.#next++;
    return closes;
  }
}
