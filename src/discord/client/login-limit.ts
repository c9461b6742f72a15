import { type REST, RESTEvents } from 'discord.js';

export interface LoginLimit {
  /** `undefined` where Discord named no time. */
  readonly waitSeconds: number | undefined;
  readonly explanation: string;
}

const LOGIN_PATHS = /^\/(gateway|applications|users\/@me)\//;

const BOT_IS_LIMITED =
  'This bot has asked too often. Look for a restart loop, or another process with its token; restarting does not help.';
const ADDRESS_IS_BLOCKED =
  "This machine's IP address is blocked, which on a shared host is often another bot's doing. " +
  'If it keeps happening, ask the host for another address.';

/** discord.js waits out a 429 in silence, however long: its `rateLimited` event is only for waits that it foresees. */
export function onLoginLimit(rest: REST, hear: (limit: LoginLimit) => void): void {
  rest.on(RESTEvents.Response, ({ path }, { status, headers }) => {
    if (status !== 429 || !LOGIN_PATHS.test(path)) return;
    const waitSeconds = Number(headers.get('retry-after')) || undefined;
    // Discord's own limits name their scope. Cloudflare, which stands in front of it, blocks by address.
    const isDiscords = headers.has('x-ratelimit-scope');
    if (isDiscords && !waitSeconds) return;
    const wait = waitSeconds ? `for ${waitSeconds} s` : 'and names no time to try again';
    const why = isDiscords ? BOT_IS_LIMITED : ADDRESS_IS_BLOCKED;
    hear({ waitSeconds, explanation: `Discord refuses the login (429) ${wait}. ${why}` });
  });
}
