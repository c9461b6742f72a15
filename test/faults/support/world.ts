import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFailed, onTestFinished } from 'vitest';
import { snowflake } from '../../../src/playground/standin/snowflake.ts';
import { StandIn } from '../../../src/playground/standin/standin.ts';
import { start } from '../../support/cli.ts';
import { scratchDirectory, settingsFor } from '../../support/database.ts';
import { CATALOG, expectSoundBooks } from './books.ts';

const PLAYERS_PER_GUILD = 12;
/** Keeps each player of a crowd within the rate limit. */
const PACE_MS = 110;
const MOST_TURNS = 600;
const MOST_LOAD_MS = 100_000;

/** With two shards, this server is on the given one. */
function guildOn(shard) {
  return {
    id: String(((BigInt(snowflake()) >> 23n) << 23n) | (BigInt(shard) << 22n)),
    name: `Shard ${shard}`,
    channels: [{ id: snowflake(), name: 'loot' }],
    roles: [{ id: CATALOG.items.at(-1).use.role, name: 'VIP', position: 1 }],
    people: Array.from({ length: PLAYERS_PER_GUILD }, (_, index) => ({
      id: snowflake(),
      name: `P${index}`,
      roleIds: [],
    })),
  };
}

/** The stand-in with two servers of players, and every bot process that a test starts on one database. */
class World {
  guilds = [guildOn(0), guildOn(1)];
  /** Every opening asked for. */
  openings = [];
  calls = [];
  bots = [];
  /** The message that answers each exchange. The stand-in itself forgets old ones. */
  #shown = new Map();

  constructor(discord, location) {
    this.discord = discord;
    this.location = location;
    this.catalogPath = join(scratchDirectory(), 'catalog.json');
    writeFileSync(this.catalogPath, JSON.stringify(CATALOG));
    for (const guild of this.guilds) discord.addGuild(guild);
    discord.on('call', ({ method, path }) => {
      this.calls.push(`${method} ${path}`);
      const exchange = discord.findExchange(path.split('/')[3]);
      // The call takes effect straight after it is announced.
      if (exchange)
        queueMicrotask(() => this.#shown.set(exchange, discord.messages.find([...exchange.messageIds].at(-1))));
    });
  }

  launch(settings = {}) {
    const bot = start({
      ...settingsFor(this.location),
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      CATALOG: this.catalogPath,
      LOG_LEVEL: 'debug',
      METRICS_PORT: '0',
      ...settings,
    });
    const get = async (path) => fetch(new URL(path, (await bot.printed(/http:\S+\/health/))[0]));
    this.bots.push(bot);
    onTestFailed(() => console.error(bot.output.stderr.replace(/^\{"level":"debug".*\n/gm, '').slice(-4_000)));
    return Object.assign(bot, {
      logged: () => bot.output.stderr.match(/^\{.*\}$/gm)?.map((line) => JSON.parse(line)) ?? [],
      metrics: async () => (await get('/metrics')).text(),
      async health() {
        const response = await get('/health');
        return { status: response.status, ...(await response.json()) };
      },
    });
  }

  async startBot(settings) {
    const bot = this.launch(settings);
    await bot.printed(/Logged in/);
    return bot;
  }

  open({ guild = this.guilds[0], person = guild.people[0], box = 'plain', instant = true } = {}) {
    const exchange = this.discord.perform(guild, person, { type: 'command', path: 'open', options: { box, instant } });
    this.openings.push(exchange);
    return exchange;
  }

  /** The words that answer an exchange, or `undefined` while there are none. */
  answerTo(exchange) {
    const embed = this.#shown.get(exchange)?.embeds[0];
    return embed && JSON.stringify(embed);
  }

  /** Whether it shows its result, and not just a frame of the animation. */
  isOpened(exchange) {
    return /Opening #\d+\b(?! · Already saved)/.test(this.answerTo(exchange) ?? '');
  }

  /** Every player opens one box after another, until the returned function is called. */
  crowd() {
    const endsAtMs = Date.now() + MOST_LOAD_MS;
    let isStopped = false;
    const isOn = () => !isStopped && Date.now() < endsAtMs;
    const play = async (guild, person, first) => {
      for (let turn = first; turn < MOST_TURNS && isOn(); turn++) {
        const exchange = this.open({ guild, person, box: turn % 2 ? 'plain' : 'stocked' });
        const [isAcknowledged] = await Promise.all([exchange.acknowledged, sleep(PACE_MS)]);
        while (isAcknowledged && isOn() && !this.answerTo(exchange)) await sleep(PACE_MS);
      }
    };
    for (const guild of this.guilds)
      for (const [index, person] of guild.people.entries()) void play(guild, person, index);
    const stop = () => {
      isStopped = true;
    };
    onTestFinished(stop);
    return stop;
  }

  /** Resolves once so many openings that are asked for from now on have been answered. */
  async untilOpened(count) {
    const from = this.openings.length;
    const opened = () => this.openings.slice(from).filter((exchange) => this.isOpened(exchange)).length;
    await expect.poll(opened, { interval: 20 }).toBeGreaterThanOrEqual(count);
  }

  /** Stops any bot that still runs, and checks what every fault must leave true. Returns the openings committed. */
  async expectSound() {
    for (const bot of this.bots.filter(({ child }) => child.exitCode === null && child.signalCode === null)) {
      expect((await bot.stop()).code).toBe(0);
    }
    const { committed, secrets } = await expectSoundBooks(this);
    const written = this.bots.map(({ output }) => output.stdout + output.stderr).join('');
    const password = this.location.url ? [new URL(this.location.url).password] : [];
    const tokens = [this.discord.token, ...this.openings.map(({ token }) => token)];
    expect([...tokens, ...password, ...secrets].filter((secret) => written.includes(secret))).toEqual([]);
    return committed;
  }
}

export async function worldOn(location) {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  return new World(discord, location);
}
