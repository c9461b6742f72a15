import { DISCORD } from './limits.ts';
import type { Target } from './route.ts';

const FORMAT = '1';

export interface CustomId extends Target {
  /** The player for whom the message was made. */
  readonly ownerId: string;
  /** By Discord's clock. Only a timed control in a redrawn message has it. */
  readonly redrawnAtMs?: number;
}

/**
 * `1:route:owner:slot:values…`. The slot keeps two controls with one target distinct, as Discord requires. Where
 * there is room, it ends with the time of a redraw.
 */
export function encodeCustomId(target: Target, ownerId: string, slot: number, redrawnAtMs?: number): string {
  const withSlot = (text: string): string => [FORMAT, target.route, ownerId, text, ...target.values].join(':');
  const timed = target.isTimed && redrawnAtMs !== undefined && withSlot(`${slot}-${redrawnAtMs.toString(36)}`);
  return timed && timed.length <= DISCORD.customId ? timed : withSlot(String(slot));
}

export function decodeCustomId(text: string): CustomId | undefined {
  const [format, route, ownerId, slot = '', ...values] = text.split(':');
  const [, time] = slot.split('-');
  const redrawnAtMs = time ? Number.parseInt(time, 36) : undefined;
  return format === FORMAT && route && ownerId ? { route, ownerId, values, redrawnAtMs } : undefined;
}
