import { z } from 'zod';
import { parseDecimal } from '../core/decimal.ts';
import { LIMITS } from '../core/limits.ts';

// The reader hands every number over as the text that was written, so that 7.99 never passes through a float
// and a name such as 007 keeps its zeros.

const ID = /^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}-]+$/u;
const UNICODE_EMOJI = /^\p{RGI_Emoji}$/v;
const CUSTOM_EMOJI = /^<a?:\w{2,32}:\d{17,20}>$/;

function text(most: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize('NFC')
    .min(1, 'is empty')
    .refine((value) => value.length <= most || [...value].length <= most, `is longer than ${most} characters`)
    .refine((value) => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(value), 'contains a control character');
}

export function line(most: number): z.ZodString {
  return text(most).refine((value) => !value.includes('\n'), 'must be on one line');
}

export const id = line(LIMITS.idLength).regex(ID, 'may hold only lower-case letters, digits and hyphens');
export const name = line(LIMITS.nameLength);
export const description = text(LIMITS.descriptionLength);
export const image = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).max(2_000);
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour in quotes, such as "#3b82f6"');
export const roleId = z.string().regex(/^\d{17,20}$/, 'must be the id of a Discord role: 17 to 20 digits');
export const instant = z.iso.datetime({ offset: true, error: 'must be an instant, such as 2027-01-31T18:00:00Z' });

export const emoji = z
  .string()
  .trim()
  // Keyboards often leave out the selector that makes a symbol an emoji, and Discord insists on it.
  .overwrite((value) => (UNICODE_EMOJI.test(`${value}\uFE0F`) ? `${value}\uFE0F` : value))
  .refine((value) => UNICODE_EMOJI.test(value) || CUSTOM_EMOJI.test(value), 'must be one emoji');

export const decimal = z
  .string()
  .trim()
  .refine((value) => parseDecimal(value) !== undefined, {
    error: 'must be a number of zero or more, such as 7.99',
    abort: true,
  });

export const positiveDecimal = decimal.refine((value) => Number(value) > 0, 'must be more than 0');
export const percent = decimal.refine((value) => Number(value) <= 100, 'must be a percentage from 0 to 100');
export const signedNumber = z.string().regex(/^-?\d{1,15}(\.\d{1,15})?$/, 'must be a number, such as 12 or -0.5');

export function whole(least: number, most: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most,
      `must be a whole number from ${least} to ${most.toLocaleString('en-US')}`,
    );
}

export const bundle = z.record(id, decimal);
export const price = z.union(
  [bundle, z.array(bundle).min(1).max(5)],
  'must be a bundle such as { cash: 1.50 }, or a list of up to 5',
);
