import type { Json, JsonObject } from '../../kernel/json.ts';

/** One named, typed value in an account's state or in a server's settings. Stored for good: only add keys. */
export interface Stored<T extends Json> {
  readonly key: string;
  read(whole: JsonObject): T;
  /** The change that stores `value`. Spread several into one object to change several. */
  write(value: T): JsonObject;
}

export function defineStored<T extends Json>(name: string, initial: T): Stored<T> {
  return {
    key: name,
    read: (whole) => (whole[name] as T | undefined) ?? initial,
    write: (value) => ({ [name]: value }),
  };
}
