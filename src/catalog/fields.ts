import { z } from 'zod';
import { parseDecimal } from '../kernel/decimal.ts';
import { LIMITS } from '../kernel/limits.ts';
import type { Text } from '../messages/text.ts';
import { say } from './messages.ts';
import { quoted, withHint } from './problem.ts';
import { slugOf } from './slug.ts';

// The reader hands every number over as the text that was written, so that 7.99 never passes through a float
// and a name such as 007 keeps its zeros. `meta` says what an editor, which does see numbers, should accept.

const MOST_PRICES = 5;
const ID = /^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}-]+$/u;
const UNICODE_EMOJI = /^\p{RGI_Emoji}$/v;
const CUSTOM_EMOJI = /^<a?:\w{2,32}:\d{17,20}>$/;

/** Zod's messages can only be strings, so `Text` passes through it as JSON. */
export function worded(message: Text): string {
  return JSON.stringify(message);
}

export function textIn(worded: string): Text {
  return JSON.parse(worded);
}

function text(most: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize('NFC')
    .min(1, { error: worded(say.empty()), abort: true })
    .refine((value) => value.length <= most || [...value].length <= most, worded(say.tooLong({ most })))
    .refine((value) => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(value), worded(say.controlCharacter()))
    .meta({ type: ['string', 'number'], maxLength: most });
}

export function line(most: number): z.ZodString {
  return text(most).refine((value) => !value.includes('\n'), worded(say.notOneLine()));
}

export const id = line(LIMITS.idLength).regex(ID, {
  error({ input }) {
    const slug = slugOf(String(input));
    return worded(withHint(say.notId({ typed: quoted(String(input)) }), slug && say.tryId({ id: quoted(slug) })));
  },
});
export const name = line(LIMITS.nameLength);
export const description = text(LIMITS.descriptionLength);
export const image = z.url({ protocol: /^https?$/, error: worded(say.notAddress()) }).max(2_000);
export const art = z
  .string()
  .regex(/^[0-9a-f]{64}$/, worded(say.notArt()))
  .describe('The SHA-256 of a picture that was imported into the server');

export const color = z.string().regex(/^#[0-9a-f]{6}$/i, worded(say.notColor()));
export const roleId = z
  .string()
  .regex(/^\d{17,20}$/, worded(say.notRole()))
  .meta({ type: ['string', 'integer'] });
export const instant = z.iso.datetime({ offset: true, error: worded(say.notInstant()) });

export const emoji = z
  .string()
  .trim()
  // Keyboards often leave out the selector that makes a symbol an emoji, and Discord insists on it.
  .overwrite((value) => (UNICODE_EMOJI.test(`${value}\uFE0F`) ? `${value}\uFE0F` : value))
  .refine((value) => UNICODE_EMOJI.test(value) || CUSTOM_EMOJI.test(value), worded(say.notEmoji()));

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

function notANumber(input: unknown, fault: (values: { typed: string }) => Text): string {
  const text = String(input);
  const typed = quoted(text);
  if (/^\D?[\d.]+(,[\d.]+)+$/.test(text)) return worded(say.hasComma({ typed }));
  return worded(withHint(fault({ typed }), /[\p{Sc}%]/u.test(text) && say.leaveOutSign()));
}

const numeral = z
  .string()
  .trim()
  .overwrite((text) => plainNumber(text.replace(/^\+/, '')));

export const decimal = numeral
  .refine((value) => parseDecimal(value) !== undefined, {
    error: ({ input }) => notANumber(input, say.notDecimal),
    abort: true,
  })
  .meta({ type: ['number', 'string'], minimum: 0, pattern: '^[0-9.eE+-]+$' });

export const positiveDecimal = decimal.refine((value) => Number(value) > 0, worded(say.notPositive()));
export const percent = decimal.refine((value) => Number(value) <= 100, worded(say.notPercent())).meta({ maximum: 100 });

export const signedNumber = numeral
  .overwrite((text) => (text.startsWith('-') ? `-${plainNumber(text.slice(1))}` : text))
  .regex(/^-?(?=\.?\d)\d{0,15}(\.\d{1,30})?$/, {
    error: ({ input }) => notANumber(input, say.notSigned),
  })
  .meta({ type: ['number', 'string'] });

export function whole(least: number, most: number): z.ZodString {
  return numeral
    .refine((value) => /^\d+(\.00?)?$/.test(value) && Number(value) >= least && Number(value) <= most, {
      error: ({ input }) => notANumber(input, ({ typed }) => say.notWhole({ least, most, typed })),
    })
    .meta({ type: ['integer', 'string'], minimum: least, maximum: most, pattern: '^[0-9]+$' });
}

export const bundle = z.record(id, decimal);
export const bundleOrOff = z.union([bundle, z.literal(false)], worded(say.notBundleOrOff({ example: '{ dust: 40 }' })));
export const price = z.union(
  [bundle, z.array(bundle).min(1).max(MOST_PRICES)],
  worded(say.notPrice({ example: '{ cash: 1.50 }', most: MOST_PRICES })),
);
