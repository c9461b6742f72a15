import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ScreenFile } from './screen.ts';

const LARGEST_FILE = 10 * 1024 * 1024;

/** A text file, compressed only when Discord would not take it otherwise. */
export async function attachable(name: string, text: string): Promise<ScreenFile> {
  const data = Buffer.from(text);
  return data.length > LARGEST_FILE ? { name: `${name}.gz`, data: await promisify(gzip)(data) } : { name, data };
}
