import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { startBot } from '../../src/discord/client/bot.ts';
import { Game } from '../../src/engine/game/game.ts';
import { auditLedger } from '../../src/engine/ledger/audit.ts';
import { auditMarket } from '../../src/features/market/api.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { createLogger } from '../../src/platform/log.ts';
import { StandIn } from '../../src/playground/standin/standin.ts';
import { documentOf, example } from './catalogs.ts';
import { sharedDatabase, silent } from './database.ts';
import { seededEntropy } from './entropy.ts';
import { FEATURES, HOOKS } from './features.ts';
import { recordCalls } from './recording.ts';
import { TestServer } from './server.ts';

const NOON = new Date('2027-03-10T12:00:00Z');
// The clock stands still, and races need one player's actions at once. `botOptions.admission` puts the limits back.
const UNLIMITED_PLAYERS = { actionsPerWindow: Number.POSITIVE_INFINITY, unansweredPerPlayer: Number.POSITIVE_INFINITY };
const noDelay = async (_milliseconds, _signal) => {};

class TestBot {
  /** The game's clock. Set it to travel. */
  now = NOON;
  /** What the stand-in refused, and what the bot logged as a warning or worse. A test that expects any takes them. */
  refusals = [];
  logged = [];
  servers = [];
  instances = [];
  entropy = seededEntropy('');

  /** Waits between an animation's frames. Set it to hold one; each test starts with no delay. */
  pause = noDelay;

  constructor({
    features = FEATURES,
    hooks = HOOKS,
    instances = 1,
    pictures = false,
    botOptions = {},
    translations = [],
    database = sharedDatabase,
  }) {
    this.database = database;
    this.animations = { pictures, pause: (milliseconds, signal) => this.pause(milliseconds, signal) };
    this.features = features;
    this.hooks = hooks;
    this.instanceCount = instances;
    this.botOptions = botOptions;
    this.translations = translations;
  }

  get game() {
    return this.instances[0].game;
  }

  /** A new server, with the given catalog data or else the built-in catalog. */
  async server(data) {
    const server = new TestServer(this);
    this.servers.push(server);
    this.discord.addGuild(server.guild);
    if (data) await server.reseed(data);
    return server;
  }

  /** A player alone in a new server. */
  async player(data = example('three-boxes')) {
    return (await this.server(data)).join();
  }

  /** For a test that floods the bot. Its players and Discord share the bot's thread, so lateness would say nothing. */
  liftDeadline() {
    this.discord.deadlineMs = 60_000;
  }

  async settled() {
    await Promise.all(this.instances.map(({ bot }) => bot.settled()));
  }

  /** Tasks have no timers here: this tries those that are due, in every instance at the same time. */
  async runDueTasks() {
    await Promise.all(this.instances.map(({ bot }) => bot.runDueTasks()));
  }

  async start() {
    const shared = await this.database();
    const log = createLogger('warn', { write: (line) => this.logged.push(JSON.parse(line)) });
    for (let index = 0; index < this.instanceCount; index++) {
      // On Postgres each further instance has its own pool, as another process would.
      const database = index > 0 && 'url' in shared.location ? await openDatabase(shared.location, silent) : undefined;
      const game = new Game({
        db: (database ?? shared).db,
        firstCatalog: documentOf(example('built-in')),
        clock: () => this.now,
        entropy: (bytes) => this.entropy(bytes),
        hooks: this.hooks,
      });
      const settings = {
        token: this.discord.token,
        apiUrl: this.discord.apiUrl,
        taskTimers: false,
        animations: this.animations,
        admission: UNLIMITED_PLAYERS,
        ...this.botOptions,
      };
      const { features, translations } = this;
      this.instances.push({ game, database, bot: await startBot(settings, { game, log, features, translations }) });
    }
  }

  async stop() {
    for (const { bot, database } of this.instances.splice(0)) {
      await bot.stop();
      await database?.close();
    }
  }

  /** Nothing in memory survives; the database and the posted messages do. */
  async restart() {
    await this.stop();
    await this.start();
  }
}

/**
 * Runs the real bot against the stand-in for the tests of a file. After each test, the stand-in must have
 * refused nothing, the bot must have logged no trouble, and the ledger must balance.
 */
export function useBot(options = {}) {
  const bot = new TestBot(options);
  beforeAll(async () => {
    bot.discord = await StandIn.start();
    bot.discord.on('refusal', (_call, error) => bot.refusals.push(error));
    recordCalls(bot.discord);
    await bot.start();
  });
  beforeEach(({ task }) => {
    bot.now = NOON;
    bot.pause = noDelay;
    Object.assign(bot.discord, { deadlineMs: undefined, readingMs: 4_000 });
    bot.discord.messages.rejected = undefined;
    bot.entropy = seededEntropy(task.name);
  });
  afterEach(async () => {
    await bot.settled();
    expect([bot.refusals.splice(0), bot.logged.splice(0)]).toEqual([[], []]);
    for (const { id } of bot.servers.splice(0)) {
      expect([...(await auditLedger(bot.game.db, id)).discrepancies, ...(await auditMarket(bot.game, id))]).toEqual([]);
    }
  });
  afterAll(async () => {
    await bot.stop();
    await bot.discord.close();
  });
  return bot;
}
