import { defineRefusal } from '../../kernel/refusal.ts';

export const busy = defineRefusal('busy');
export const outOfRange = defineRefusal<{ least: number; most: number }>('out-of-range');
/** A button that points at something no longer there. */
export const outdated = defineRefusal('outdated');

export function requireInRange(count: number, least: number, most: number): void {
  if (!Number.isInteger(count) || count < least || count > most) throw outOfRange({ least, most });
}
