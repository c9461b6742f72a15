import { command, isOpening, withRavenboxIn } from './bots.js';
import { inFlight } from './load.js';
import { medianOf, rangeOf, rounded } from './measure.js';
import { BOX, BOXES_OPENED_BEFORE, guildOf, inTurn } from './players.js';

const [PLAYERS, WIDTH, ROUND_SECONDS] = [1_000, 32, 2];
/** V8 goes on compiling through the first 10 s of load. */
export const WARM_UPS = 5;
const opening = (count) => command('open', { box: BOX, count, instant: true });

/** Lends `use` a round of `/open instant` on a bot whose players have all played before. */
export function withOpeningLoad(folder, settings, use) {
  const guild = guildOf(PLAYERS);
  const next = inTurn(guild.people);
  return withRavenboxIn(folder, settings, [guild], async (bot) => {
    await inFlight(8, { count: PLAYERS }, () => bot.ask(guild, next(), opening(BOXES_OPENED_BEFORE), isOpening));
    return use(() => inFlight(WIDTH, { seconds: ROUND_SECONDS }, () => bot.ask(guild, next(), opening(1), isOpening)));
  });
}

export const summaryOf = (rounds) => ({
  'replies a second': rounded(medianOf(rounds, 'rate')),
  'slowest to fastest round': rangeOf(rounds, 'rate'),
  'median ms': rounded(medianOf(rounds, 'medianMs')),
  'p99 ms': rounded(medianOf(rounds, 'p99Ms')),
});
