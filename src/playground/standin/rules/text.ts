import { z } from 'zod';

/** Discord counts characters, not UTF-16 units. */
export function lengthOf(value: string): number {
  return value.length - (value.match(/[\uD800-\uDBFF](?=[\uDC00-\uDFFF])/g)?.length ?? 0);
}

export function text(least: 0 | 1, most: number): z.ZodString {
  // A character is one or two units, so most texts need no counting.
  const fits = (value: string): boolean => value.length <= most || lengthOf(value) <= most;
  return z
    .string()
    .refine((value) => value.trim().length >= least && fits(value), `must be ${least} to ${most} long`)
    .refine((value) => value.isWellFormed(), 'must not hold half of a character');
}

export function allDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
