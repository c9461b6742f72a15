import { createHmac } from 'node:crypto';

/** A source of evenly distributed 32-bit words. */
export interface Stream {
  word(): number;
}

export interface StreamPosition {
  readonly secret: string;
  readonly seed: string;
  /** Each box opened takes the next counter, and so a stream of its own. */
  readonly counter: number;
}

/** Block n is HMAC-SHA256(secret, "seed:counter:n"), read as eight big-endian words. */
export function committedStream({ secret, seed, counter }: StreamPosition): Stream {
  let block: Buffer = Buffer.alloc(0);
  let blockNumber = 0;
  let offset = 0;
  return {
    word(): number {
      if (offset === block.length) {
        block = createHmac('sha256', secret).update(`${seed}:${counter}:${blockNumber++}`).digest();
        offset = 0;
      }
      offset += 4;
      return block.readUInt32BE(offset - 4);
    },
  };
}
