import { createCipheriv, createHash } from 'node:crypto';
import type { Stream } from './stream.ts';

const ZEROS = Buffer.alloc(16 * 1024);

/** ChaCha20's keystream, for millions of draws that need to be repeatable but not provable one box at a time. */
export function fastStream(seed: string): Stream {
  const cipher = createCipheriv('chacha20', createHash('sha256').update(seed).digest(), Buffer.alloc(16));
  let block: DataView = new DataView(new ArrayBuffer(0));
  let offset = ZEROS.length;
  return {
    word(): number {
      if (offset === ZEROS.length) {
        const bytes = cipher.update(ZEROS);
        block = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        offset = 0;
      }
      offset += 4;
      return block.getUint32(offset - 4, true);
    },
  };
}
