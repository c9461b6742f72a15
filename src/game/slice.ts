import type { Json, JsonObject } from '../core/json.ts';

/** One named, typed part of an account's state or of a server's settings. Stored for good: only add keys. */
export interface Slice<T extends Json> {
  readonly key: string;
  read(whole: JsonObject): T;
  /** The change that stores `value`. Spread several into one object to change several slices. */
  write(value: T): JsonObject;
}

export function defineSlice<T extends Json>(name: string, initial: T): Slice<T> {
  return {
    key: name,
    read: (whole) => (whole[name] as T | undefined) ?? initial,
    write: (value) => ({ [name]: value }),
  };
}
