import { expect, test } from 'vitest';
import { timeZoneSetting } from '../../src/engine/game/player.ts';
import { gamesLeft, startGame, termsOf } from '../../src/features/deal/start-rules.ts';
import { storedNextSecret } from '../../src/features/deal/state.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { catalogOf, example } from '../support/catalogs.ts';

const catalog = catalogOf(example('deals'));
const classic = catalog.current.deals[1];

const playerAt = (instant, timeZone, state) => ({
  catalog,
  now: new Date(instant),
  settings: timeZoneSetting.write(timeZone),
  version: 2,
  holdings: Bundle.EMPTY,
  state,
});

test.each([
  ['2027-03-10T14:59:00Z', 'Asia/Tokyo', 0],
  ['2027-03-10T15:00:00Z', 'Asia/Tokyo', 1],
  ['2027-03-09T16:00:00Z', 'America/New_York', 0],
])('after a game early on 10 March in Tokyo, at %s in %s there are %i left', (instant, timeZone, left) => {
  const player = playerAt('2027-03-09T15:30:00Z', 'Asia/Tokyo', storedNextSecret.write('secret'));
  const { state } = startGame(
    player,
    { table: 'classic', fingerprint: termsOf(classic, 'secret').fingerprint, own: 1 },
    'next',
  );
  // The count alone is enough: it does not depend on the game being kept.
  expect(gamesLeft(playerAt(instant, timeZone, { dealsPlayed: state.dealsPlayed }), classic)).toBe(left);
});
