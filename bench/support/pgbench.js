import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { drizzle } from 'drizzle-orm/postgres-js';
import { FIRST_USER_ID, openBoxes } from './players.js';
import { gameOn } from './postgres.js';

/** The box and three different drops. */
const USUAL_MOVEMENTS = 4;
const PASSES_A_ROUND = 8;

/** The one statement of a real opening of the usual size, by a player who has just acted. */
async function recordOpening({ db, firstCatalog }, guild, person) {
  const statements = [];
  const logger = { logQuery: (text, parameters) => statements.push({ text, parameters }) };
  const recorded = gameOn(drizzle(db.$client, { logger }), firstCatalog);
  await openBoxes(recorded, guild, person, 1);
  for (;;) {
    statements.length = 0;
    await openBoxes(recorded, guild, person, 1);
    if (statements.length !== 1) throw new Error(`An opening took ${statements.length} statements`);
    const [{ text, parameters }] = statements;
    const [posting] = JSON.parse(parameters.find((value) => value !== guild.id));
    if (posting.movements.length === USUAL_MOVEMENTS) return { text, parameters, posting };
  }
}

/** Each client takes its own players in turn. Only the player, the key and the version vary. */
function scriptOf({ text, parameters, posting }, guild, { clients, group, turnsAPass }) {
  const members = Array.from({ length: group }, (_, member) => member);
  const postings = members.map((member) => ({ ...posting, user_id: `%${member + 2}$s`, key: 'open:%1$s', number: 0 }));
  const template = JSON.stringify(postings).replaceAll('"number":0', '"number":%1$s');
  const players = members.map((member) => `:first::bigint + ${member}`).join(', ');
  const given = `format(:template::text, :number::text, ${players})`;
  const script = [
    `\\set first ${FIRST_USER_ID} + ${group} * (:client_id + ${clients} * (:turn % ${turnsAPass}))`,
    `\\set number :version + 1 + :turn / ${turnsAPass}`,
    '\\set turn :turn + 1',
    text.replace(/\$(\d+)/g, (_, place) => (parameters[place - 1] === guild.id ? ':guild' : given)),
  ].join('\n');
  return { script, variables: { template, guild: guild.id, turn: 0 } };
}

/**
 * A contender that has pgbench send the service's own statement, with `group` openings in each. It needs a server to
 * itself, as its repeated balances would not pass the audit.
 */
export async function pgbenchOn(url, game, guild, { clients, group }) {
  const turnsAPass = Math.floor(guild.people.length / (clients * group));
  // The last player is left over when the others are shared out.
  const recorded = await recordOpening(game, guild, guild.people.at(-1));
  // One template serves every player and turn, so all have the stamp that it both expects and leaves.
  await game.db.$client`update accounts set stamp = 0 where guild_id = ${guild.id}`;
  Object.assign(recorded.posting, { read: 0, next: 0 });
  const { script, variables } = scriptOf(recorded, guild, { clients, group, turnsAPass });
  const countOperations = async () =>
    (await game.db.$client`select count(*)::integer from operations where guild_id = ${guild.id}`)[0].count;
  const turns = turnsAPass * PASSES_A_ROUND;

  return async () => {
    const before = await countOperations();
    const { version } = await game.player({ guildId: guild.id, userId: guild.people[0].id });
    const options = [
      '--no-vacuum',
      '--protocol=prepared',
      '--jobs=2',
      `--client=${clients}`,
      `--transactions=${turns}`,
    ];
    const defines = Object.entries({ ...variables, version }).map(([name, value]) => `--define=${name}=${value}`);
    const running = promisify(execFile)('pgbench', [...options, ...defines, '--file=-', url]);
    running.child.stdin.end(script);
    const statementsASecond = Number(/^tps = ([\d.]+) \(without initial/m.exec((await running).stdout)[1]);
    const committed = (await countOperations()) - before;
    if (committed !== turns * clients * group) throw new Error(`pgbench committed only ${committed} openings`);
    return { rate: statementsASecond * group };
  };
}
