import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { planOf } from '../../src/engine/game/action.ts';
import { enrolmentOf } from '../../src/engine/game/enrolment.ts';
import { commit } from '../../src/engine/ledger/commit.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { changeSettings } from '../../src/features/admin/api.ts';
import { boardsOf } from '../../src/features/leaderboard/boards.ts';
import { recount } from '../../src/features/leaderboard/ranking.ts';
import { countServerRows, purgeServer } from '../../src/features/privacy/api.ts';
import { saveDraft } from '../../src/features/reseed/drafts.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { raceBehind } from '../support/lock.ts';
import { bazaar, traders } from '../support/trade.ts';

const bot = useBot();

const wage = defineOperation('test-wage', 'none');
const CENT = Bundle.of('cash', 1);
const NEWCOMER = { userId: '7', version: 0, holdings: Bundle.EMPTY, state: {} };
const DRAFT = { basedOn: 1, document: '{}', summary: {} };

/** Each with a table that it writes to. */
const IN_FLIGHT = [
  ['a group commit', 'entries', ({ ana, ben }) => Promise.all([ana.give({ cash: 1 }), ben.give({ cash: 1 })])],
  ['a transaction with writes', 'trade_offers', ({ offer }) => offer()],
  ['an enrolment', 'entries', ({ server }) => server.join('New').state()],
  ['a reseed', 'catalog_versions', ({ server }) => server.reseed(bazaar())],
  ['a preview', 'catalog_drafts', ({ ana }) => saveDraft(bot.game, ana.actor, DRAFT)],
  [
    'a change of settings',
    'admin_actions',
    ({ ana }) => changeSettings(bot.game, ana.actor, { set: { timeZone: 'Asia/Tokyo' }, managesServer: true }),
  ],
  ['a count of a board', 'board_scores', ({ player }) => recount(bot.game, player, boardsOf(player.catalog)[0])],
];

async function race(table, rivals) {
  const scene = await traders(bot);
  const player = await scene.ana.state();
  // Whether each is refused or starts the server again is its own affair, but none may deadlock.
  const settle = (rival) => () => rival({ ...scene, player }).catch((error) => expect(error.cause).toBeUndefined());
  await raceBehind(bot.game.db, sql`lock table ${sql.identifier(table)} in share mode`, rivals.map(settle));
  return scene.server.id;
}

const purge = ({ server }) => purgeServer(bot.game, server.id);

// A commit waits for a table before it has locked any row, so these are held open instead.
test.runIf(onPostgres).each([
  ['a group commit', (players) => players.map((player) => planOf(player, wage, 'wage', { gain: CENT, outcome: null }))],
  ['an enrolment', ([player]) => [enrolmentOf({ ...player, ...NEWCOMER }, bot.entropy)]],
])('a purge waits for %s, and takes it too', async (_name, plansOf) => {
  const { server, ana, ben } = await traders(bot);
  const postings = plansOf([await ana.state(), await ben.state()]).map(({ posting }) => posting);
  const committing = async (tx) => expect(await commit(tx, postings)).not.toContain(false);
  const [deleted] = await raceBehind(bot.game.db, committing, [() => purge({ server })]);
  expect([deleted.operations, await countServerRows(bot.game, server.id)]).toEqual([4 + postings.length, {}]);
});

test.runIf(onPostgres).each(IN_FLIGHT.filter(([, table]) => table !== 'entries'))(
  'a purge waits for %s, and takes it too',
  async (_name, table, act) => {
    expect(await countServerRows(bot.game, await race(table, [act, purge]))).toEqual({});
  },
);

test.runIf(onPostgres).each(IN_FLIGHT)('%s that comes during a purge leaves no orphan', async (_name, _table, act) => {
  // The purge is held up at its last table, with all the others deleted.
  const id = await race('trade_offers', [purge, act]);
  const rows = await countServerRows(bot.game, id);
  if (!rows.guilds) return expect(rows).toEqual({});
  const numbered = sql`guild_id = ${id} and version = (
    select count(*) from operations where (guild_id, user_id) = (accounts.guild_id, accounts.user_id))`;
  expect(await bot.game.db.$count(sql`accounts`, numbered)).toBe(rows.accounts);
  expect(rows.catalog_versions).toBe(1);
});

test('rows whose server has no row of its own are purged too', async () => {
  const { server } = await traders(bot);
  await bot.game.db.execute(sql`delete from guilds where guild_id = ${server.id}`);
  const rows = await countServerRows(bot.game, server.id);
  expect([await purge({ server }), await countServerRows(bot.game, server.id)]).toEqual([rows, {}]);
});
