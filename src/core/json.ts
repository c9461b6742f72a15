export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

/** As spreading them into one object would, which is many times slower on Node 20 when it adds keys to the first. */
export function merged(...parts: readonly (JsonObject | undefined)[]): JsonObject {
  return Object.assign({}, ...parts);
}
