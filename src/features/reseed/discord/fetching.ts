import type { Context } from '../../../discord/context.ts';
import { watchProgress } from '../../../discord/progress.ts';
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
const FAILURE_CHARACTERS = 1_500;

const isUnderWay = ({ waiting, fetched }: FetchStatus): boolean => waiting.length + fetched > 0;

export function watchFetching({ game, actor, animations, locale }: Context, status: FetchStatus): Promise<Screen> {
  return watchProgress(animations, status, {
    key: `fetching:${actor.guildId}`,
    lookEveryMs: LOOK_EVERY_MS,
    start: () => startFetching(game, actor.guildId),
    read: () => fetchStatus(game, actor.guildId),
    isUnderWay,
    hasMoved: (shown, latest) => latest.waiting.length !== shown.waiting.length,
    screen: (latest) => statusScreen(locale, latest),
  });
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
