import { z } from 'zod';

/** Discord counts characters, not UTF-16 units. */
export function lengthOf(value: string): number {
  return value.length - (value.match(/[\uD800-\uDBFF](?=[\uDC00-\uDFFF])/g)?.length ?? 0);
}

export function text(least: number, most: number): z.ZodString {
  return z
    .string()
    .refine((value) => lengthOf(value.trim()) >= least && lengthOf(value) <= most, `must be ${least} to ${most} long`)
    .refine((value) => !/\p{Cs}/u.test(value), 'must not hold half of a character');
}

export function allDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
