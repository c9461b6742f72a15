import { setTimeout as sleep } from 'node:timers/promises';
import { command } from './bots.js';
import { inTurn } from './players.js';

const LOOK_EVERY_MS = 50;

/** The longest that a player of `guild` waits for a whole answer while `work` runs. */
export async function longestWaitMs(bot, guild, work) {
  const next = inTurn(guild.people);
  const look = async () => {
    const began = performance.now();
    await bot.ask(guild, next(), command('balance'), ({ embeds }) => embeds[0].author !== undefined);
    return performance.now() - began;
  };
  for (const _ of guild.people) await look();
  let [isWorking, longest] = [true, 0];
  const watch = async () => {
    while (isWorking) longest = Math.max(longest, await look(), (await sleep(LOOK_EVERY_MS)) ?? 0);
  };
  await Promise.all([watch(), work().finally(() => (isWorking = false))]);
  return longest;
}
