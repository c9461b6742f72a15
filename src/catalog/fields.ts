import { z } from 'zod';
import { parseDecimal } from '../kernel/decimal.ts';
import { LIMITS } from '../kernel/limits.ts';
import { quoted } from './problem.ts';
import { slugOf } from './slug.ts';

// The reader hands every number over as the text that was written, so that 7.99 never passes through a float
// and a name such as 007 keeps its zeros. `meta` says what an editor, which does see numbers, should accept.

const ID = /^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}-]+$/u;
const UNICODE_EMOJI = /^\p{RGI_Emoji}$/v;
const CUSTOM_EMOJI = /^<a?:\w{2,32}:\d{17,20}>$/;

function text(most: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize('NFC')
    .min(1, { error: 'is empty', abort: true })
    .refine((value) => value.length <= most || [...value].length <= most, `is longer than ${most} characters`)
    .refine((value) => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(value), 'contains a control character')
    .meta({ type: ['string', 'number'], maxLength: most });
}

export function line(most: number): z.ZodString {
  return text(most).refine((value) => !value.includes('\n'), 'must be on one line');
}

export const id = line(LIMITS.idLength).regex(ID, {
  error({ input }) {
    const slug = slugOf(String(input));
    return `${quoted(String(input))} may hold only lower-case letters, digits and hyphens${slug && `; try '${slug}'`}`;
  },
});
export const name = line(LIMITS.nameLength);
export const description = text(LIMITS.descriptionLength);
export const image = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).max(2_000);
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour in quotes, such as "#3b82f6"');
export const roleId = z
  .string()
  .regex(/^\d{17,20}$/, 'must be the id of a Discord role: 17 to 20 digits')
  .meta({ type: ['string', 'integer'] });
export const instant = z.iso.datetime({ offset: true, error: 'must be an instant, such as 2027-01-31T18:00:00Z' });

export const emoji = z
  .string()
  .trim()
  // Keyboards often leave out the selector that makes a symbol an emoji, and Discord insists on it.
  .overwrite((value) => (UNICODE_EMOJI.test(`${value}\uFE0F`) ? `${value}\uFE0F` : value))
  .refine(
    (value) => UNICODE_EMOJI.test(value) || CUSTOM_EMOJI.test(value),
    'must be one emoji, such as 🎁 or <:name:123456789012345678>, not its name',
  );

const EXPONENT = /^(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?e([+-]?\d{1,2})$/i;

/** Writes out an exponent, as programs put in JSON: `1e-7` is `0.0000001`. Other text is left as it is. */
export function plainNumber(text: string): string {
  const [, whole, fraction = '', exponent] = EXPONENT.exec(text) ?? [];
  if (whole === undefined) return text;
  const point = whole.length + Number(exponent);
  const digits = `${'0'.repeat(Math.max(0, -point))}${whole}${fraction}`.padEnd(point, '0');
  const at = Math.max(0, point);
  return `${digits.slice(0, at).replace(/^0+/, '') || 0}.${digits.slice(at)}`.replace(/\.$/, '');
}

function notANumber(typed: unknown, wanted: string): string {
  const text = String(typed);
  if (/^\D?[\d.]+(,[\d.]+)+$/.test(text)) {
    return `${quoted(text)} has a comma; write decimals with a point, as in 1.50, and thousands with no separator, as in 1200`;
  }
  return `must be ${wanted}, not ${quoted(text)}${/[\p{Sc}%]/u.test(text) ? '; leave out the sign' : ''}`;
}

const numeral = z
  .string()
  .trim()
  .overwrite((text) => plainNumber(text.replace(/^\+/, '')));

export const decimal = numeral
  .refine((value) => parseDecimal(value) !== undefined, {
    error: ({ input }) => notANumber(input, 'a number of zero or more, such as 7.99'),
    abort: true,
  })
  .meta({ type: ['number', 'string'], minimum: 0, pattern: '^[0-9.eE+-]+$' });

export const positiveDecimal = decimal.refine((value) => Number(value) > 0, 'must be more than 0');
export const percent = decimal
  .refine((value) => Number(value) <= 100, 'must be a percentage from 0 to 100')
  .meta({ maximum: 100 });

export const signedNumber = numeral
  .overwrite((text) => (text.startsWith('-') ? `-${plainNumber(text.slice(1))}` : text))
  .regex(/^-?(?=\.?\d)\d{0,15}(\.\d{1,30})?$/, {
    error: ({ input }) => notANumber(input, 'a number, such as 12 or -0.5'),
  })
  .meta({ type: ['number', 'string'] });

export function whole(least: number, most: number): z.ZodString {
  const wanted = `a whole number from ${least} to ${most.toLocaleString('en-US')}`;
  return numeral
    .refine((value) => /^\d+(\.00?)?$/.test(value) && Number(value) >= least && Number(value) <= most, {
      error: ({ input }) => notANumber(input, wanted),
    })
    .meta({ type: ['integer', 'string'], minimum: least, maximum: most, pattern: '^[0-9]+$' });
}

export const bundle = z.record(id, decimal);
export const price = z.union(
  [bundle, z.array(bundle).min(1).max(5)],
  'must be a bundle such as { cash: 1.50 }, or a list of up to 5',
);
