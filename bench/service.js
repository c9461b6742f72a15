// The opening service with no Discord, beside pgbench running the two statements that the service sends.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { drizzle } from 'drizzle-orm/postgres-js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, rangeOf, ratioOf, rounded } from './support/measure.js';
import { FIRST_USER_ID, generousCatalog, inTurn, openBoxes, seasonedGuild } from './support/players.js';
import { gameOn, requireBalanced, withGame } from './support/postgres.js';

const [PLAYERS, WIDTH, ROUNDS, ROUND_SECONDS] = [1_000, 32, 7, 3];
/** The box and three different drops. */
const USUAL_MOVEMENTS = 4;

/** The statements and parameters of one real opening of the usual size. */
async function recordOpening({ db, firstCatalog }, guild) {
  const statements = [];
  const logger = { logQuery: (text, parameters) => statements.push({ text, parameters }) };
  const recorded = gameOn(drizzle(db.$client, { logger }), firstCatalog);
  await recorded.player({ guildId: guild.id, userId: guild.people[0].id });
  for (const person of guild.people) {
    statements.length = 0;
    const { operation } = await openBoxes(recorded, guild, person, 1);
    if (statements.length !== 2) throw new Error(`An opening took ${statements.length} statements`);
    if (operation.outcome.lots[0].drops.length + 1 === USUAL_MOVEMENTS) return { statements, person, operation };
  }
  throw new Error('No opening was of the usual size');
}

/** pgbench varies the player, the key and the version, and repeats every other parameter as it was recorded. */
function pgbenchInputOf({ statements, person, operation }) {
  const constants = [];
  function variableFor(value) {
    if (value === person.id) return ':player';
    if (value === operation.number) return ':next';
    if (String(value).startsWith(`${operation.kind}:`)) return ':request';
    return `:constant${constants.push(value) - 1}`;
  }
  const [read, commit] = statements.map(({ text, parameters }) =>
    text.replace(/\$(\d+)/g, (_, place) => variableFor(parameters[place - 1])),
  );
  // Each client has players of its own, and `\gset` fails unless a row comes back, so every commit counted is real.
  const script = [
    `\\set player ${FIRST_USER_ID} + :client_id + ${WIDTH} * random(0, ${Math.floor(PLAYERS / WIDTH) - 1})`,
    `\\set request random(1, ${10n ** 18n})`,
    `${read} \\gset read_`,
    '\\set next :read_version + 1',
    `${commit} \\gset committed_`,
  ].join('\n');
  return { script, defines: constants.map((value, index) => `--define=constant${index}=${value}`) };
}

async function pgbench(url, { script, defines }) {
  const options = ['--no-vacuum', '--protocol=prepared', `--client=${WIDTH}`, '--jobs=2', `--time=${ROUND_SECONDS}`];
  const running = promisify(execFile)('pgbench', [...options, ...defines, '--file=-', url]);
  running.child.stdin.end(script);
  return { rate: Number(/^tps = ([\d.]+) \(without initial/m.exec((await running).stdout)[1]) };
}

const results = await withGame(await generousCatalog(), async ({ url, game }) => {
  // A server each, because pgbench's repeated balances would not pass the audit.
  const [ours, theirs] = [await seasonedGuild(game, PLAYERS), await seasonedGuild(game, PLAYERS)];
  const input = pgbenchInputOf(await recordOpening(game, theirs));
  const next = inTurn(ours.people);
  const rounds = await interleaved(ROUNDS, {
    service: () => inFlight(WIDTH, { seconds: ROUND_SECONDS }, () => openBoxes(game, ours, next(), 1)),
    pgbench: () => pgbench(url, input),
  });
  await requireBalanced(game, ours.id);
  return rounds;
});

const summaryOf = (rounds) => ({
  'openings a second': rounded(medianOf(rounds, 'rate')),
  'slowest to fastest round': rangeOf(rounds, 'rate'),
});
console.table({ 'The opening service': summaryOf(results.service), pgbench: summaryOf(results.pgbench) });
judge("the rate over pgbench's", ratioOf(results.service, results.pgbench, 'rate'), { atLeast: 0.7 });
