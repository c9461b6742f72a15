export class TooLarge extends Error {}

/** A response's body, which is dropped as soon as it passes `most` bytes, whatever its headers said. */
export async function* bodyUpTo(response: Response, most: number): AsyncGenerator<Uint8Array> {
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > most) throw new TooLarge();
    yield chunk;
  }
}
