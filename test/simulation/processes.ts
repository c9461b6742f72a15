import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { connectDatabase, openDatabase } from '../../src/platform/db/open.ts';
import { StandIn } from '../../src/playground/standin/standin.ts';
import { documentOf } from '../support/catalogs.ts';
import { silent } from '../support/database.ts';
import { Reply } from '../support/reply.ts';
import { TestPlayer, TestServer } from '../support/server.ts';
import { keepErasedOperations } from './leavers.ts';
import { shopEdition } from './shop.ts';

const INSTANCE = fileURLToPath(new URL('instance.js', import.meta.url));
const NOON = new Date('2027-03-10T12:00:00Z');

class RemotePlayer extends TestPlayer {
  async perform(gesture) {
    const { bot, guild } = this.server;
    const exchange = await bot.answer(guild, this.person, gesture);
    return new Reply(
      this,
      exchange,
      [...exchange.messageIds].flatMap((id) => bot.discord.messages.find(id) ?? []),
    );
  }
}

class RemoteServer extends TestServer {
  join(...traits) {
    return new RemotePlayer(this, super.join(...traits).person);
  }
}

/** What the crowd asks of `useBot`, done by real processes on one database. Every server starts with the first edition. */
export class Processes {
  /** What the stand-in refused, and what the processes logged as a warning or worse. */
  refusals = [];
  logged = [];
  /** What each interaction and call under way does once it is done, or has lost its process. */
  waiting = new Map();
  #children = [];
  #now = NOON;
  #calls = 0;

  static async on(location, count) {
    const { db, close } = await openDatabase(location, silent);
    await keepErasedOperations(db).finally(close);
    const bot = new this(await StandIn.start(), location, count);
    onTestFinished(() => bot.kill().then(() => bot.discord.close()));
    await bot.start();
    return bot;
  }

  constructor(discord, location, count) {
    Object.assign(this, { discord, location, count, firstCatalog: documentOf(shopEdition(0)) });
    // The crowd takes all of the machine, so lateness would say nothing.
    discord.deadlineMs = 120_000;
    discord.on('refusal', (_call, error) => this.refusals.push(error));
  }

  get now() {
    return this.#now;
  }

  set now(date) {
    this.#now = date;
    for (const child of this.#children) child.send({ nowMs: date.getTime() });
  }

  async server() {
    const server = new RemoteServer(this);
    this.discord.addGuild(server.guild);
    // An interaction counts as answered at its first message, which for an animation would not be the result.
    await server.join('Owner', { managesServer: true }).run('admin settings', { 'reveal-style': 'instant' });
    return server;
  }

  async answer(guild, person, gesture) {
    const exchange = this.discord.perform(guild, person, gesture);
    await this.ending(exchange);
    return exchange;
  }

  /** Resolves to whether a process lived to finish its answer. */
  ending({ id, acknowledged, gesture }) {
    return new Promise((resolve, reject) => {
      this.waiting.set(id, { resolve, reject });
      void acknowledged.then((isTaken) => isTaken || reject(new Error(`No answer to ${JSON.stringify(gesture)}`)));
    });
  }

  settled() {
    return this.#callAll('settled');
  }

  runDueTasks() {
    return this.#callAll('runDueTasks');
  }

  /** The embedded database takes one process at a time, so the bot is stopped meanwhile. */
  async withDatabase(use) {
    const isEmbedded = 'directory' in this.location;
    if (isEmbedded) await this.stop();
    const { db, close } = await connectDatabase(this.location, silent);
    const result = await use(db).finally(close);
    if (isEmbedded) await this.start();
    return result;
  }

  async start() {
    const { location, firstCatalog, discord } = this;
    while (this.#children.length < this.count) {
      const child = fork(INSTANCE, { execArgv: [], env: {} });
      child.on('message', ({ logged, done }) => (logged ? this.logged.push(logged) : this.#finish(done)));
      child.on('exit', (code, signal) => {
        if (!this.#children.includes(child)) return;
        for (const { reject } of this.waiting.values()) reject(new Error(`A bot ended with ${signal ?? code}`));
      });
      const login = { token: discord.token, apiUrl: discord.apiUrl };
      child.send({ location, login, firstCatalog, startMs: this.#now.getTime() });
      this.#children.push(child);
      await this.#until('start');
      child.send({ nowMs: this.#now.getTime() });
    }
  }

  async stop() {
    await this.#callAll('stop');
    await this.kill();
  }

  /** `kill -9`. Resolves to a function that tells what was under way that its process has gone. */
  async kill() {
    const closings = this.#children.splice(0).flatMap((child) => (child.kill('SIGKILL') ? once(child, 'close') : []));
    await Promise.all(closings);
    const cut = [...this.waiting.values()];
    this.waiting.clear();
    return () => {
      for (const { resolve } of cut) resolve(false);
    };
  }

  #callAll(method) {
    return Promise.all(
      this.#children.map((child) => {
        const id = `call ${this.#calls++}`;
        child.send({ method, id });
        return this.#until(id);
      }),
    );
  }

  #until(id) {
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  #finish(id) {
    this.waiting.get(id)?.resolve(true);
    this.waiting.delete(id);
  }
}
