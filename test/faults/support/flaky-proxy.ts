import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../../src/playground/loopback.ts';

/** Each is given the response, and a function that lets the stand-in have the call. */
export const FAULTS = {
  'answers 429': (response) =>
    response
      .writeHead(429, { 'retry-after': '0.1', 'content-type': 'application/json' })
      .end(JSON.stringify({ message: 'You are being rate limited.', retry_after: 0.1, global: false })),
  'answers 500': (response) => response.writeHead(500).end(),
  'accepts it and answers 500': (response, forward) => forward().then(() => response.writeHead(500).end()),
  'accepts it and closes the connection': (response, forward) => forward().then(() => response.socket.destroy()),
  'accepts it and resets the connection': (response, forward) =>
    forward().then(() => response.socket.resetAndDestroy()),
};

/** Stands between the bot and the stand-in. `faultFor(call)` gives one of `FAULTS`, or nothing to let the call pass. */
export async function flakyProxy(discord, faultFor) {
  const { server, origin, close } = await listenOnLoopback(0);
  onTestFinished(close);
  async function relay(request, response) {
    const { method, url } = request;
    const body = await buffer(request);
    const headers = Object.entries(request.headers).filter(([name]) => /^(authorization|content-type)$/.test(name));
    const forward = async () => {
      const answer = await fetch(new URL(url, discord.apiUrl), {
        method,
        headers,
        body: body.length ? body : undefined,
      });
      return { status: answer.status, text: await answer.text() };
    };
    const fault = faultFor({ method, url, body });
    if (fault) return fault(response, forward);
    const { status, text } = await forward();
    response.writeHead(status, text ? { 'content-type': 'application/json' } : {}).end(text);
  }
  server.on('request', (request, response) => void relay(request, response).catch(() => response.destroy()));
  return `${origin}/api`;
}
