import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { DISCORD } from './limits.ts';
import type { ScreenFile } from './screen.ts';

/** A text file, compressed only when Discord would not take it otherwise. */
export async function attachable(name: string, text: string): Promise<ScreenFile> {
  const data = Buffer.from(text);
  return data.length > DISCORD.fileBytes ? { name: `${name}.gz`, data: await promisify(gzip)(data) } : { name, data };
}
