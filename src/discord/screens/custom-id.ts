import type { Target } from './route.ts';

const FORMAT = '1';

export interface CustomId extends Target {
  /** The player for whom the message was made. */
  readonly ownerId: string;
}

/** `1:route:owner:slot:values…`. The slot keeps two controls with one target distinct, as Discord requires. */
export function encodeCustomId({ route, values }: Target, ownerId: string, slot: number): string {
  return [FORMAT, route, ownerId, slot, ...values].join(':');
}

export function decodeCustomId(text: string): CustomId | undefined {
  const [format, route, ownerId, _slot, ...values] = text.split(':');
  return format === FORMAT && route && ownerId ? { route, ownerId, values } : undefined;
}
