export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

/** One JSON object of `head`, then lists whose members are already JSON, then `tail`. Text is far smaller to keep. */
export function jsonWithLists(head: object, lists: Record<string, readonly string[]>, tail: object = {}): string {
  const membersOf = (object: object): string => JSON.stringify(object).slice(1, -1);
  const written = Object.entries(lists).map(([key, list]) => `${JSON.stringify(key)}:[${list.join(',')}]`);
  return `{${[membersOf(head), ...written, membersOf(tail)].filter(Boolean).join(',')}}`;
}
