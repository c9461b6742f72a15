import type { Context } from '../../../discord/context.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { progressBar } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Locale } from '../../../messages/locale.ts';
import { lines, spaced } from '../../../messages/text.ts';
import { type FetchStatus, fetchFailures, fetchStatus, startFetching, writeLines } from '../api.ts';
import { say } from '../messages.ts';
import { excerptOf, textFile } from './excerpt.ts';

export const fetchStatusRoute = defineRoute('art-fetch', {});
export const fetchAgainRoute = defineRoute('art-fetch-again', {});

export const FETCH_PICTURES: Button = { target: fetchAgainRoute.to({}), label: say.fetchPictures(), emoji: '🖼️' };

const LOOK_EVERY_MS = 3_000;
/** Discord lets an answer be edited for 15 minutes. After these, "Refresh" starts another watch. */
const MOST_LOOKS = 240;
const FAILURE_CHARACTERS = 1_500;

const isUnderWay = ({ waiting, fetched }: FetchStatus): boolean => waiting.length + fetched > 0;

/** Redraws itself until the fetching ends. That is the outbox's work, and goes on without it. */
export async function watchFetching(context: Context, status: FetchStatus): Promise<Screen> {
  const { game, actor, animations, locale } = context;
  const key = `fetching:${actor.guildId}`;
  await animations.interrupt(key);
  const screen = await statusScreen(locale, status);
  if (!isUnderWay(status)) return screen;
  const afterwards = animations.book(key, async ({ pause, redraw, isInterrupted }) => {
    startFetching(game, actor.guildId);
    let shown = status;
    for (let looks = 0; looks < MOST_LOOKS && isUnderWay(shown); looks++) {
      await pause(LOOK_EVERY_MS);
      if (isInterrupted() || !animations.affords('frames')) return;
      const latest = await fetchStatus(game, actor.guildId);
      if (latest.waiting.length !== shown.waiting.length || !isUnderWay(latest))
        await redraw(await statusScreen(locale, latest));
      shown = latest;
    }
  });
  return { ...screen, afterwards };
}

/** Follows a screen with the progress of fetching, in a message of its own, if there is anything to fetch. */
export async function withFetching(context: Context, screen: Screen): Promise<Screen> {
  const status = await fetchStatus(context.game, context.actor.guildId);
  if (!isUnderWay(status)) return screen;
  return { ...(await watchFetching(context, status)), placement: 'new', behind: screen };
}

async function statusScreen(locale: Locale, status: FetchStatus): Promise<Screen> {
  const { waiting, fetched, failed } = status;
  if (isUnderWay(status)) {
    const [done, all] = [fetched + failed.length, fetched + failed.length + waiting.length];
    const description = lines(spaced(progressBar(done, all), say.fetching({ done, all })), say.fetchingGoesOn());
    return {
      embeds: [{ title: say.fetchingTitle(), description, color: COLORS.brand }],
      rows: [[{ target: fetchStatusRoute.to({}), label: say.refresh() }]],
    };
  }
  const failures = await writeLines(locale, fetchFailures(status));
  const { text, isWhole } = excerptOf(locale, failures, FAILURE_CHARACTERS);
  const hasFailed = failed.length > 0;
  const description = lines(
    say.fetchedAll(),
    hasFailed && lines('', say.fetchesFailed({ count: failed.length }), text),
  );
  return {
    embeds: [{ title: say.fetchedTitle(), description, color: hasFailed ? COLORS.caution : COLORS.success }],
    files: isWhole ? [] : [textFile(locale, 'failures.txt', failures.join('\n'))],
    rows: [[LINKS.shop, hasFailed && { target: fetchAgainRoute.to({}), label: say.fetchAgain() }]],
  };
}
