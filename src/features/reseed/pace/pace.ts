import type { Catalog } from '../../../catalog/catalog.ts';
import { Judgement } from './judgement.ts';
import { playDay } from './routine.ts';
import { SeededPlayer } from './seeded-player.ts';

const PLAYERS = 9;
/** Once the first month of those who have played adds up to this, no more join. */
const WORK_OF_ALL = 2_000_000;
const MONTH = 30;
const A_MONDAY = new Date('2027-03-01T12:00:00Z');

export interface Pace {
  /** What `/collection` counts. */
  readonly collectable: number;
  /** For each day from the first, the median of the items ever held. */
  readonly collected: readonly number[];
  readonly players: number;
  /** Some day had more to spend than is worth simulating, so a real player may be further on. */
  readonly isCutShort: boolean;
}

/** How fast a daily player fills the collection. `today` matters only to a catalog with sale dates. */
export function paceOf(catalog: Catalog, days: number, today: Date): Pace {
  const { items, boxes, packs } = catalog.current;
  const hasDates = [...items, ...boxes, ...packs].some(({ terms }) => terms.from ?? terms.until);
  const lives: Life[] = [];
  for (let work = 0; lives.length < PLAYERS && work < WORK_OF_ALL; ) {
    const life = lifeOf(new SeededPlayer(catalog, lives.length, hasDates ? today : A_MONDAY), days);
    lives.push(life);
    work += life.firstMonthsWork;
  }
  return {
    collectable: items.length,
    collected: Array.from({ length: days }, (_, day) => median(lives.map(({ collected }) => collected[day] as number))),
    players: lives.length,
    isCutShort: lives.some(({ isCutShort }) => isCutShort),
  };
}

interface Life {
  readonly collected: number[];
  isCutShort: boolean;
  firstMonthsWork: number;
}

/** It lasts at least a month, so that the number of players, and so each day's figure, does not depend on `days`. */
function lifeOf(who: SeededPlayer, days: number): Life {
  const judgement = new Judgement(who);
  const life: Life = { collected: [], isCutShort: false, firstMonthsWork: 0 };
  const isComplete = (): boolean => who.found.length === who.player.catalog.current.items.length;
  for (let day = 1; day <= Math.max(days, MONTH); day++) {
    if (!isComplete() && !playDay(who, judgement) && !isComplete()) life.isCutShort = true;
    life.collected.push(who.found.length);
    if (day === MONTH) life.firstMonthsWork = who.work;
    who.sleep();
  }
  return life;
}

/** The lower of two in the middle, so that it is a count that somebody had. */
function median(counts: readonly number[]): number {
  return counts.toSorted((a, b) => a - b)[Math.floor((counts.length - 1) / 2)] as number;
}
