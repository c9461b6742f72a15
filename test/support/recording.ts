import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** With RECORD_CALLS set to a folder, keeps every body that the bot sends, for checking against Discord's schema. */
export function recordCalls(discord) {
  const folder = process.env.RECORD_CALLS;
  if (!folder) return;
  discord.on('call', ({ method, path, body }) => {
    if (body) appendFileSync(join(folder, `${process.pid}.jsonl`), `${JSON.stringify({ method, path, body })}\n`);
  });
}
