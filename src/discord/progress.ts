import type { Animations } from './animations.ts';
import type { Screen } from './screens/screen.ts';

/** Discord lets an answer be edited for 15 minutes. After this, "Refresh" starts another watch. */
const LONGEST_WATCH_MS = 12 * 60_000;

/** Work that the outbox does, and that goes on whether or not anyone watches. */
export interface Watch<Status> {
  /** A watch ends the one before it under the same key. */
  readonly key: string;
  readonly lookEveryMs: number;
  /** Hurries the work along. It runs once the first screen has been delivered. */
  start?(): void;
  read(): Promise<Status>;
  isUnderWay(status: Status): boolean;
  hasMoved(shown: Status, latest: Status): boolean;
  screen(status: Status): Screen | Promise<Screen>;
}

/** The screen of a status, which redraws itself until the work ends. */
export async function watchProgress<Status>(
  animations: Animations,
  status: Status,
  watch: Watch<NoInfer<Status>>,
): Promise<Screen> {
  await animations.interrupt(watch.key);
  const screen = await watch.screen(status);
  if (!watch.isUnderWay(status)) return screen;
  const afterwards = animations.book(watch.key, async ({ pause, redraw, isInterrupted }) => {
    watch.start?.();
    let shown = status;
    for (let watchedMs = 0; watchedMs < LONGEST_WATCH_MS && watch.isUnderWay(shown); watchedMs += watch.lookEveryMs) {
      await pause(watch.lookEveryMs);
      if (isInterrupted() || !animations.affords('frames')) return;
      const latest = await watch.read();
      if (watch.hasMoved(shown, latest) || !watch.isUnderWay(latest)) await redraw(await watch.screen(latest));
      shown = latest;
    }
  });
  return { ...screen, afterwards };
}
