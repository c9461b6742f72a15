import { gzipSync } from 'node:zlib';
import type { ScreenFile } from './screen.ts';

const LARGEST_FILE = 10 * 1024 * 1024;

/** A text file, compressed only when Discord would not take it otherwise. */
export function attachable(name: string, text: string): ScreenFile {
  const data = Buffer.from(text);
  return data.length > LARGEST_FILE ? { name: `${name}.gz`, data: gzipSync(data) } : { name, data };
}
