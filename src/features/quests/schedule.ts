import { createHash } from 'node:crypto';
import type { Catalog } from '../../catalog/catalog.ts';
import { DAYS_IN } from '../../catalog/compile/quests.ts';
import type { Definitions, Period, Quest } from '../../catalog/model.ts';
import type { Server } from '../../engine/game/player.ts';
import { timeZoneSetting, today } from '../../engine/game/player.ts';
import type { Day } from '../../kernel/calendar.ts';
import { mondayOf, startOfDay } from '../../kernel/calendar.ts';
import { cachedFor } from '../../kernel/lazy.ts';

export const PERIODS: readonly Period[] = ['daily', 'weekly'];

/** A quest in the period that began on `since`. */
export interface Running {
  readonly quest: Quest;
  readonly since: Day;
}

const latestPickOf = cachedFor((_catalog: Catalog): { day?: Day; running: readonly Running[] } => ({ running: [] }));

function firstDayOf(period: Period, day: Day): Day {
  return period === 'daily' ? day : mondayOf(day);
}

export function endOf(server: Server, period: Period): Date {
  return startOfDay(firstDayOf(period, today(server)) + DAYS_IN[period], timeZoneSetting.read(server.settings));
}

export function hasQuests({ catalog }: Pick<Server, 'catalog'>): boolean {
  const { quests, questsAtOnce } = catalog.current;
  return quests.some(({ every }) => questsAtOnce[every] > 0);
}

/** Daily quests and then weekly ones, each in the catalog's order. Nothing about a player has a part in it. */
export function runningQuests(server: Server): readonly Running[] {
  if (!hasQuests(server)) return [];
  const [day, latest] = [today(server), latestPickOf(server.catalog)];
  if (latest.day !== day) {
    latest.running = PERIODS.flatMap((period) => pick(server.catalog.current, period, firstDayOf(period, day)));
    latest.day = day;
  }
  return latest.running;
}

/** Each quest draws its own lot, so adding or removing one in mid-period changes at most one that is running. */
function pick({ quests, questsAtOnce }: Definitions, period: Period, since: Day): Running[] {
  const listed = quests.filter(({ every }) => every === period);
  const lots = listed.map((quest) => ({ quest, lot: createHash('sha256').update(`${since}:${quest.id}`).digest() }));
  const picked = lots
    .sort((a, b) => a.lot.compare(b.lot))
    .slice(0, questsAtOnce[period])
    .map(({ quest }) => quest);
  return listed.filter((quest) => picked.includes(quest)).map((quest) => ({ quest, since }));
}
