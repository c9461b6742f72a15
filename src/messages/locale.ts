import { type Formatters, IntlMessageFormat, type PrimitiveType } from 'intl-messageformat';
import type { DecimalMark } from '../kernel/decimal.ts';
import { clip, escapeCode, escapeMarkdown } from './characters.ts';
import { say } from './messages.ts';
import type { Joined, Message, Text } from './text.ts';

/** Gives a message in the locale's language, as ICU text or as its parsed form. */
export type Translate = (
  message: Pick<Message, 'key' | 'english'>,
) => ConstructorParameters<typeof IntlMessageFormat>[0];

/** `null` for someone who no longer has a name, and `undefined` where it is not known. */
export type NameOf = (userId: string) => string | null | undefined;

interface Style {
  readonly isMarkdown: boolean;
  readonly nameOf?: NameOf;
}

/** Writes `Text` for the readers of one language. */
export class Locale {
  readonly tag: string;
  readonly decimalMark: DecimalMark;
  readonly #translate: Translate;
  readonly #compiled = new Map<string, IntlMessageFormat>();
  readonly #numbers = sharedBy((options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(this.tag, options));
  readonly #dates = sharedBy((options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(this.tag, options));
  readonly #plurals = sharedBy((options?: Intl.PluralRulesOptions) => new Intl.PluralRules(this.tag, options));
  readonly #lists = sharedBy((type?: Intl.ListFormatType) => new Intl.ListFormat(this.tag, { type }));
  // Left to itself, each message would keep formats of its own, and they are large.
  readonly #formatters: Formatters = {
    getNumberFormat: (_tag, options) => this.#numbers(options as Intl.NumberFormatOptions),
    getDateTimeFormat: (_tag, options) => this.#dates(options),
    getPluralRules: (_tag, options) => this.#plurals(options),
  };

  constructor(tag: string, translate: Translate) {
    this.tag = tag;
    this.#translate = translate;
    this.decimalMark = this.#numbers().format(0.5).includes(',') ? ',' : '.';
  }

  /** For wherever Discord reads markdown. This is the one place where people's text is escaped. */
  markdown(text: Text, nameOf?: NameOf): string {
    return this.#write(text, { isMarkdown: true, nameOf });
  }

  /** For labels, footers, pictures and the command line. */
  plain(text: Text, nameOf?: NameOf): string {
    return this.#write(text, { isMarkdown: false, nameOf });
  }

  #write(text: Text, style: Style): string {
    const { isMarkdown, nameOf } = style;
    if (typeof text === 'string') return isMarkdown ? escapeMarkdown(text) : text;
    switch (text.kind) {
      case 'message':
        return this.#message(text, style);
      case 'figure':
        return this.#numbers(text.options).format(text.value);
      case 'day':
        return this.#dates({ dateStyle: 'medium', timeZone: 'UTC' }).format(text.instant);
      case 'markup':
        return text.syntax;
      case 'person': {
        const name = nameOf?.(text.userId);
        return name === undefined ? `<@${text.userId}>` : this.#write(name ?? say.formerMember(), style);
      }
      case 'marked':
        return isMarkdown
          ? `${text.before}${this.#write(text.text, style)}${text.after}`
          : this.#write(text.text, style);
      case 'clipped':
        return clip(this.#write(text.text, style), text.most);
      case 'escaped':
        return this.#write(this.plain(text.text, nameOf), style);
      case 'code':
        return isMarkdown ? escapeCode(this.plain(text.text, nameOf)) : this.plain(text.text, nameOf);
      default:
        return this.#list(text, style);
    }
  }

  #message(message: Message, style: Style): string {
    const written: Record<string, PrimitiveType> = {};
    for (const [name, value] of Object.entries(message.values ?? {})) {
      const isText = typeof value === 'string' || (typeof value === 'object' && !(value instanceof Date));
      written[name] = isText ? this.#write(value, style) : value;
    }
    return this.#compile(message).format(written) as string;
  }

  #compile(message: Message): IntlMessageFormat {
    const known = this.#compiled.get(message.key);
    if (known) return known;
    const options = { formatters: this.#formatters, ignoreTag: true };
    const compiled = new IntlMessageFormat(this.#translate(message), this.tag, undefined, options);
    this.#compiled.set(message.key, compiled);
    return compiled;
  }

  #list({ kind, parts, separator, most = Number.POSITIVE_INFINITY }: Joined, style: Style): string {
    const join = (some: string[]): string =>
      kind === 'joined' ? some.join(separator) : this.#lists(kind).format(some);
    const written: string[] = [];
    // A list may have thousands of parts, of which a few fit.
    for (let length = 0; written.length < parts.length && length <= most; ) {
      const part = this.#write(parts[written.length] as Text, style);
      written.push(part);
      length += part.length;
    }
    const whole = join(written);
    if (whole.length <= most) return whole;
    if (parts.length === 1) return clip(whole, most);

    const restAfter = (kept: number): string =>
      this.plain((kind === 'joined' ? say.andMore : say.more)({ count: parts.length - kept }));
    for (let kept = written.length - 1; kept > 0; kept--) {
      const shortened = join([...written.slice(0, kept), restAfter(kept)]);
      if (shortened.length <= most) return shortened;
    }
    const room = most - join(['…', restAfter(1)]).length + 1;
    return join([clip(written[0] as string, room), restAfter(1)]);
  }
}

export const ENGLISH: Locale = new Locale('en-US', ({ english }) => english);

/** Makes one format for each set of options. */
function sharedBy<Options, Format>(make: (options?: Options) => Format): (options?: Options) => Format {
  const made = new Map<string | undefined, Format>();
  return (options) => {
    const key = options && JSON.stringify(options);
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key) as Format;
  };
}
