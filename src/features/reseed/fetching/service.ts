import { Semaphore } from 'async-mutex';
import type { Game } from '../../../engine/game/game.ts';
import type { ClaimedTask, Progress } from '../../../engine/outbox/task.ts';
import { laterBy } from '../../../kernel/calendar.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { artFull, badPicture, prepareArt, storeArt } from '../../art/api.ts';
import { baseOf, previewOn, publishDraft } from '../proposal.ts';
import { invalidCatalog, previewOvertaken } from '../refusals.ts';
import type { FetchStatus } from './addresses.ts';
import { fetchArtTask, fetchStatus, recordTried } from './addresses.ts';
import type { FetchFault } from './request.ts';
import { requestPicture } from './request.ts';

/** No request starts later in a step, so it ends well within its claim, and other tasks get their turns. */
const STEP_MS = 5_000;
const AT_ONCE = { server: 3, process: 4 };
const THROTTLED_PAUSE_MS = 15_000;
/** In a row, with nothing fetched. The address that the host then turns away has failed. */
const MOST_THROTTLED_STEPS = 4;
const FAILURES_PER_STATEMENT = 1_000;

/** Each may hold a picture of the largest size. */
const places = new Semaphore(AT_ONCE.process);

/** Fetches for a few seconds. Each result is stored as it comes, and the last step makes them a version. */
export async function fetchSomeArt(game: Game, { guildId, attempts }: ClaimedTask): Promise<Progress> {
  const { waiting, fetched } = await fetchStatus(game, guildId);
  if (waiting.length === 0) return fetched > 0 ? publishFetched(game, guildId) : 'done';

  const endsAtMs = performance.now() + STEP_MS;
  const left = new Set(waiting);
  const queue = waiting.values();
  let obstacle: 'throttled' | 'full' | undefined;
  const isOver = (): boolean => obstacle !== undefined || performance.now() > endsAtMs;

  async function tryOne(address: string): Promise<void> {
    if (isOver()) return;
    const result = await fetchOne(game, guildId, address);
    if (result.fault === 'full' || (result.fault === 'throttled' && attempts < MOST_THROTTLED_STEPS)) {
      obstacle = result.fault;
      return;
    }
    await recordTried(game, guildId, [address], result);
    left.delete(address);
  }

  const lanes = Array.from({ length: AT_ONCE.server }, async () => {
    for (const address of queue) {
      await places.runExclusive(() => tryOne(address));
      if (isOver()) return;
    }
  });
  // No lane may outlive the step, even when another has thrown.
  await Promise.allSettled(lanes).then(() => Promise.all(lanes));

  if (obstacle === 'throttled') return left.size < waiting.length ? laterBy(game.clock(), THROTTLED_PAUSE_MS) : 'retry';
  if (obstacle === 'full') await giveUp(game, guildId, [...left]);
  return game.clock();
}

async function fetchOne(game: Game, guildId: string, address: string): Promise<{ art?: string; fault?: FetchFault }> {
  const body = await requestPicture(address, game.artHosts);
  if (typeof body === 'string') return { fault: body };
  try {
    return { art: await storeArt(game, guildId, await prepareArt(body)) };
  } catch (error) {
    if (error instanceof Refusal && error.code === badPicture.code) return { fault: error.facts.fault };
    if (error instanceof Refusal && error.code === artFull.code) return { fault: 'full' };
    throw error;
  }
}

async function giveUp(game: Game, guildId: string, addresses: readonly string[]): Promise<void> {
  for (let start = 0; start < addresses.length; start += FAILURES_PER_STATEMENT) {
    await recordTried(game, guildId, addresses.slice(start, start + FAILURES_PER_STATEMENT), { fault: 'full' });
  }
}

/** Every review fills in what has been fetched, so the live catalog is proposed as it is. */
async function publishFetched(game: Game, guildId: string): Promise<Progress> {
  try {
    const preview = await previewOn(game, await baseOf(game, guildId), { origin: { kind: 'fetch' } });
    if (!preview.changes.isNone) await publishDraft(game, { guildId }, preview);
    return 'done';
  } catch (error) {
    if (error instanceof Refusal && error.code === previewOvertaken.code) return game.clock();
    // The shop no longer passes the checks. The version that mends it will get the pictures.
    if (error instanceof Refusal && error.code === invalidCatalog.code) return 'done';
    throw error;
  }
}

/** For the command line, which has no courier. It stops early if a bot has the task, or a host asks for a pause. */
export async function fetchArtNow(
  game: Game,
  guildId: string,
  onProgress: (status: FetchStatus) => void,
): Promise<FetchStatus> {
  for (let hasStepped = true; ; ) {
    const status = await fetchStatus(game, guildId);
    if (!hasStepped) return status;
    if (status.waiting.length > 0) onProgress(status);
    hasStepped = false;
    await game.outbox.attempt({ guildId, kind: fetchArtTask.kind, key: 'live' }, (task) => {
      hasStepped = true;
      return fetchSomeArt(game, task);
    });
  }
}

/** Has this process's courier take the task up now. */
export function startFetching(game: Game, guildId: string): void {
  game.outbox.check({ guildId, kind: fetchArtTask.kind });
}
