import type { Attachment } from '../../../discord/options.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { downloadFailed, invalidCatalog, longList, type NamedFile } from '../api.ts';
import { say } from '../messages.ts';

const TIMEOUT_MS = 30_000;

/** Fetches the address that Discord gave for an attachment, and no other: a redirect is a failure. */
export async function download({ name, url, size }: Attachment): Promise<NamedFile> {
  const bytes = size > LIMITS.catalogBytes ? 'too-large' : await fetchUpToLimit(url).catch(() => undefined);
  if (bytes === 'too-large')
    throw invalidCatalog({ errors: longList([say.fileTooLarge({ name })]), isRollback: false });
  if (!bytes) throw downloadFailed({ name });
  return { name, bytes };
}

async function fetchUpToLimit(url: string): Promise<Buffer | 'too-large' | undefined> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) return void (await response.body?.cancel());
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > LIMITS.catalogBytes) return 'too-large';
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
