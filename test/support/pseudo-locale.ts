import { IntlMessageFormat } from 'intl-messageformat';
import { Locale } from '../../src/messages/locale.ts';

const GROWTH = 0.4;
const FULL_WIDTH = 0xfee0;
const FILLER = 'ø';

/** Every letter becomes its full-width twin, and the words grow by 40% of the text's length. */
function stretched(text) {
  let owed = 0;
  return text.replace(/([^a-z]*)([a-z]+)/gi, (whole, gap, word) => {
    owed += whole.length * GROWTH;
    const added = Math.round(owed);
    owed -= added;
    return (
      gap + String.fromCharCode(...[...word].map((letter) => letter.charCodeAt(0) + FULL_WIDTH)) + FILLER.repeat(added)
    );
  });
}

function translated(elements) {
  return elements.map((element) => {
    if (element.type === 0) return { ...element, value: stretched(element.value) };
    const options = Object.entries(element.options ?? {}).map(([key, { value }]) => [
      key,
      { value: translated(value) },
    ]);
    return options.length > 0 ? { ...element, options: Object.fromEntries(options) } : element;
  });
}

export function parsed(english) {
  return new IntlMessageFormat(english, 'en', undefined, { ignoreTag: true }).getAst();
}

/**
 * A language with no letter from a to z, so that any such word in a message has bypassed the locale. Its lists are
 * Greek for the same reason, and its numbers are written `1.234,5`.
 */
export const PSEUDO = new Locale('el', ({ english }) => translated(parsed(english)));

/** The English that a pseudo-translation was made from. */
export function unstretched(text) {
  return text.replaceAll(FILLER, '').normalize('NFKC');
}
