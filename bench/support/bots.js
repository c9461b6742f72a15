import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { StandIn } from '../../dist/playground/standin/standin.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const LONGEST_WAIT_MS = 60_000;

export function withRavenbox(databaseUrl, guilds, use) {
  return withRavenboxIn(undefined, { DATABASE_URL: databaseUrl }, guilds, use);
}

/** `folder` is a built checkout, by default this one. */
export function withRavenboxIn(folder, settings, guilds, use) {
  return withBot([join(folder ?? pathOf('../..'), 'dist', 'main.js'), 'start'], settings, guilds, use);
}

export function withNoopBot({ embeds, components }, guilds, use) {
  return withBot([pathOf('noop-bot.js')], { MESSAGE: JSON.stringify({ embeds, components }) }, guilds, use);
}

/** Runs a bot in a process of its own, against a stand-in in this one. It starts in an empty folder, with no `.env`. */
async function withBot(args, settings, guilds, use) {
  const discord = await StandIn.start();
  discord.messages.setMaxListeners(0);
  for (const guild of guilds) discord.addGuild(guild);
  const cwd = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));
  const { NODE_OPTIONS } = process.env;
  const env = { NODE_OPTIONS, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'warn' };
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  try {
    await Promise.race([
      once(createInterface(child.stdout), 'line', { signal: AbortSignal.timeout(LONGEST_WAIT_MS) }),
      exited.then(([code]) => Promise.reject(new Error(`The bot exited with code ${code}`))),
    ]);
    return await use(new RunningBot(discord, child.pid));
  } finally {
    child.kill();
    await exited;
    await discord.close();
    await rm(cwd, { recursive: true });
  }
}

class RunningBot {
  constructor(discord, pid) {
    this.discord = discord;
    this.pid = pid;
  }

  /** Resolves to the answer, which must pass `isExpected`: a refusal or a "busy" ends the benchmark. */
  async ask(guild, person, gesture, isExpected) {
    const exchange = this.discord.perform(guild, person, gesture);
    if (!(await exchange.acknowledged)) throw new Error(`Not acknowledged in time: ${JSON.stringify(gesture)}`);
    const answer = exchange.suggestions ?? (await this.messageOf(exchange, ({ isLoading }) => !isLoading));
    if (!isExpected(answer)) throw new Error(`${JSON.stringify(gesture)} was answered ${JSON.stringify(answer)}`);
    return answer;
  }

  /** Presses the button whose label begins with `label`, and resolves to the message once it passes `isReady`. */
  async press(guild, person, message, label, isReady) {
    const button = message.components.flatMap((row) => row.components).find((each) => each.label?.startsWith(label));
    const exchange = this.discord.perform(guild, person, { type: 'press', message, customId: button.custom_id });
    await exchange.acknowledged;
    return this.messageOf(exchange, isReady);
  }

  /** Waits until the exchange's latest message passes `isReady`. */
  async messageOf(exchange, isReady, longestWaitMs = LONGEST_WAIT_MS) {
    const { messages } = this.discord;
    let signal;
    for (;;) {
      const message = messages.find([...exchange.messageIds].at(-1));
      if (message && isReady(message)) return message;
      signal ??= AbortSignal.timeout(longestWaitMs);
      await once(messages, 'change', { signal });
    }
  }

  /** Since the process began, over all of its threads. Linux keeps the figure. */
  async peakMegabytes() {
    const status = await readFile(`/proc/${this.pid}/status`, 'utf8');
    return (Number(/VmHWM:\s*(\d+)/.exec(status)[1]) * 1_024) / 1e6;
  }

  /** Samples the bot and its children together, counting twice what they share, until the returned function is called. */
  watchFamily() {
    let peak = 0;
    const timer = setInterval(async () => {
      const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', this.pid, '--ppid', this.pid]);
      peak = Math.max(peak, (stdout.match(/\d+/g).reduce((sum, each) => sum + Number(each), 0) * 1_024) / 1e6);
    }, 250);
    return () => {
      clearInterval(timer);
      return peak;
    };
  }

  async residentMegabytes() {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(this.pid)]);
    return (Number(stdout) * 1_024) / 1e6;
  }
}

export function command(path, options = {}, focused = undefined) {
  return { type: 'command', path, options, focused };
}

export function isOpening({ embeds }) {
  return embeds[0]?.footer?.text.startsWith('Opening #') ?? false;
}

/** The last frame of an opening. */
export function isRevealed({ embeds }) {
  return embeds[0]?.author?.name.includes(' opened ') ?? false;
}

export function titled(words) {
  return ({ embeds }) => embeds[0]?.title?.includes(words) ?? false;
}
