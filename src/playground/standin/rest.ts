import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { ApiError } from './errors.ts';
import type { File } from './messages.ts';

export interface Call {
  readonly method: string;
  /** Decoded, and without the `/api/v10` prefix or the query. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly files: readonly File[];
}

export interface Endpoint {
  readonly method: string;
  readonly path: RegExp;
  /** Set where the address itself is the credential, so that no bot token is sent. */
  readonly anonymous?: true;
  /** Returns JSON, bytes, or nothing for a 204. */
  answer(call: Call, ...captured: string[]): object | undefined;
}

export async function readCall(request: IncomingMessage): Promise<Call> {
  const method = request.method ?? 'GET';
  const path = decodeURIComponent((request.url ?? '').replace(/\?.*/, '')).replace(/^\/api\/v10/, '');
  const query = new URLSearchParams(/\?.*/.exec(request.url ?? '')?.[0]);
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) {
    return { method, path, query, body: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, files: [] };
  }
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files: File[] = [];
  for (const part of form.values()) {
    if (typeof part !== 'string') files.push({ name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { method, path, query, body: JSON.parse(String(form.get('payload_json'))), files };
}

export function answerCall(endpoints: readonly Endpoint[], call: Call, isAuthorized: boolean): object | undefined {
  for (const endpoint of endpoints) {
    const match = endpoint.method === call.method && endpoint.path.exec(call.path);
    if (!match) continue;
    if (!endpoint.anonymous && !isAuthorized) throw new ApiError('unauthorized');
    return endpoint.answer(call, ...match.slice(1));
  }
  throw new ApiError('notFound');
}
