import { buffer } from 'node:stream/consumers';
import { LIMITS } from '../../../kernel/limits.ts';
import { RELEASE } from '../../../platform/release.ts';
import type { PictureFault } from '../../art/api.ts';
import { bodyUpTo, TooLarge } from '../uploads/bounded.ts';
import { isListed } from './hosts.ts';

/** Why an address gave no picture. Stored: only add to them. */
export type FetchFault = PictureFault | 'unreachable' | 'slow' | 'refused' | 'throttled' | 'redirected' | 'full';

const TIMEOUT_MS = 15_000;
const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const TOO_MANY_REQUESTS = 429;
const HEADERS = { 'user-agent': `Ravenbox/${RELEASE}`, accept: 'image/webp,image/png,image/jpeg,image/gif' };

/** Asks no host but those listed, wherever a redirect points. The time limit covers every redirect and the body. */
export async function requestPicture(
  address: string,
  hosts: readonly string[],
  timeoutMs: number = TIMEOUT_MS,
): Promise<Uint8Array | FetchFault> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    let url = address;
    for (let redirects = 0; redirects <= MOST_REDIRECTS && isListed(hosts, url); redirects++) {
      const response = await fetch(url, { redirect: 'manual', headers: HEADERS, signal });
      if (response.ok) return await buffer(bodyUpTo(response, LIMITS.pictureBytes));
      await response.body?.cancel();
      const location = REDIRECTS.includes(response.status) && response.headers.get('location');
      if (!location) return response.status === TOO_MANY_REQUESTS ? 'throttled' : 'refused';
      url = new URL(location, url).href;
    }
    return 'redirected';
  } catch (error) {
    if (error instanceof TooLarge) return 'bytes';
    return signal.aborted ? 'slow' : 'unreachable';
  }
}
