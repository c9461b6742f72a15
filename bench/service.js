// The opening service with no Discord, beside pgbench running the statement that the service sends.
import { FULL_GROUP } from '../dist/engine/ledger/group-commit.js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, rangeOf, ratioOf, rounded } from './support/measure.js';
import { pgbenchOn } from './support/pgbench.js';
import { generousCatalog, inTurn, openBoxes, seasonedGuild } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const [PLAYERS, WIDTH, ROUNDS, ROUND_SECONDS] = [1_000, 32, 7, 3];

const results = await withGame(await generousCatalog(), async ({ url, game }) => {
  const ours = await seasonedGuild(game, PLAYERS);
  const next = inTurn(ours.people);
  const inGroupsOf = async (group) =>
    pgbenchOn(url, game, await seasonedGuild(game, PLAYERS), { clients: WIDTH / group, group });
  const rounds = await interleaved(ROUNDS, {
    pgbench: await inGroupsOf(1),
    service: () => inFlight(WIDTH, { seconds: ROUND_SECONDS }, () => openBoxes(game, ours, next(), 1)),
    grouped: await inGroupsOf(FULL_GROUP),
  });
  await requireBalanced(game, ours.id);
  return rounds;
});

const summaryOf = (rounds) => ({
  'openings a second': rounded(medianOf(rounds, 'rate')),
  'slowest to fastest round': rangeOf(rounds, 'rate'),
  'the service over it': rounded(ratioOf(results.service, rounds, 'rate')),
});
console.table({
  'The opening service': summaryOf(results.service),
  'pgbench, a client for each opening': summaryOf(results.pgbench),
  'pgbench, given full groups': summaryOf(results.grouped),
});
judge("the rate over pgbench's", ratioOf(results.service, results.pgbench, 'rate'), { atLeast: 0.7 });
