import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultUserAgent, DiscordAPIError, type DiscordErrorData, HTTPError, type RESTOptions } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';

interface Received {
  status: number;
  rawHeaders: Buffer[];
  readonly chunks: Buffer[];
}

/**
 * Posts interactions' first answers, and fails with discord.js's own errors. They need no token and no pacing, and
 * get a bare 204, so the bucket, abort signal and stream that discord.js would build for each are wasted.
 */
export class FirstAnswers {
  readonly #base: URL;
  readonly #timeoutMs: number;
  readonly #headers: string[];

  constructor({ api, version, userAgentAppendix, timeout }: RESTOptions) {
    this.#base = new URL(`${api}/v${version}`);
    this.#timeoutMs = timeout;
    this.#headers = ['user-agent', `${DefaultUserAgent} ${userAgentAppendix}`, 'content-type', 'application/json'];
  }

  async post(route: string, body: unknown): Promise<void> {
    const { status, rawHeaders, chunks } = await exchange({
      origin: this.#base.origin,
      path: this.#base.pathname + route,
      method: 'POST',
      headers: this.#headers,
      body: JSON.stringify(body),
      headersTimeout: this.#timeoutMs,
      bodyTimeout: this.#timeoutMs,
    });
    if (status < 300) return;
    const headers = util.parseHeaders(rawHeaders);
    if (status === 429) {
      await sleep(Number(headers['retry-after'] ?? 1) * 1_000);
      return this.post(route, body);
    }
    const url = this.#base.href + route;
    const isRefusal = status < 500 && String(headers['content-type']).startsWith('application/json');
    if (!isRefusal) throw new HTTPError(status, STATUS_CODES[status] ?? '', 'POST', url, { body });
    const refusal = JSON.parse(String(Buffer.concat(chunks))) as DiscordErrorData;
    throw new DiscordAPIError(refusal, refusal.code, status, 'POST', url, { body });
  }
}

function exchange(request: Dispatcher.DispatchOptions): Promise<Received> {
  const received: Received = { status: 0, rawHeaders: [], chunks: [] };
  return new Promise((resolve, reject) => {
    getGlobalDispatcher().dispatch(request, {
      onConnect() {},
      onHeaders(status, rawHeaders) {
        received.status = status;
        received.rawHeaders = rawHeaders;
        return true;
      },
      onData: (chunk) => received.chunks.push(chunk) > 0,
      onComplete: () => resolve(received),
      onError: reject,
    });
  });
}
