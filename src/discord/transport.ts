import type { RESTOptions, ResponseLike } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';

type Init = Parameters<RESTOptions['makeRequest']>[1];

interface Received {
  status: number;
  rawHeaders: Buffer[];
  readonly chunks: Buffer[];
}

/** With no body, it can be read any number of times. */
const NO_CONTENT = new Response(null, { status: 204 });

/**
 * A `makeRequest` for discord.js. Nearly every answer to an interaction gets a bare 204, for which the default one
 * still builds a stream and parses headers: about an eighth of the bot's work.
 */
export async function makeBufferedRequest(url: string, init: Init): Promise<ResponseLike> {
  const { status, rawHeaders, chunks } = await exchange(new URL(url), init);
  if (status === NO_CONTENT.status) return NO_CONTENT;
  return new Response(Buffer.concat(chunks), { status, headers: util.parseHeaders(rawHeaders) });
}

function exchange({ origin, pathname, search }: URL, { method, headers, body, signal }: Init): Promise<Received> {
  const request = { origin, path: pathname + search, method, headers, body } as Dispatcher.DispatchOptions;
  const received: Received = { status: 0, rawHeaders: [], chunks: [] };
  return new Promise((resolve, reject) => {
    getGlobalDispatcher().dispatch(request, {
      onConnect: (abort) => signal?.addEventListener('abort', () => abort(signal.reason)),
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
