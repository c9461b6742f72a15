import type { Ranking } from './ranking.ts';

/** Discord is asked about each one, so a board looks no further down than it shows. */
const ASKED_AT_ONCE = 10;

/** Takes out those who have left, down to the `wanted`th who has not, and moves everyone behind them up. */
export async function amongMembers<T extends Ranking>(
  ranking: T,
  wanted: number,
  hasLeft: (userId: string) => Promise<boolean>,
): Promise<T> {
  const { leaders, own } = ranking;
  const gone: Ranking['leaders'][number][] = [];
  for (let asked = 0; asked < leaders.length && asked - gone.length < wanted; ) {
    const batch = leaders.slice(asked, asked + Math.min(ASKED_AT_ONCE, wanted - asked + gone.length));
    const answers = await Promise.all(batch.map(({ userId }) => userId !== own?.userId && hasLeft(userId)));
    gone.push(...batch.filter((_leader, index) => answers[index]));
    asked += batch.length;
  }
  const movedUp = (place: (typeof gone)[number]): typeof place => ({
    ...place,
    rank: place.rank - gone.filter(({ score }) => score > place.score).length,
  });
  return {
    ...ranking,
    leaders: leaders.filter((leader) => !gone.includes(leader)).map(movedUp),
    own: own && movedUp(own),
  };
}
