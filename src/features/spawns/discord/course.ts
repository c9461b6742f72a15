import { isFinal, postToChannel, redrawInChannel } from '../../../discord/channel.ts';
import type { Services } from '../../../discord/context.ts';
import { type Performer, perform } from '../../../discord/feature.ts';
import { advanceSpawn, discardSpawn, noteBlocked, notePosted, type ShownSpawn, type Spawn, spawnTask } from '../api.ts';
import { resultPost, spawnPost } from './views.ts';

export const spawnPerformer: Performer = perform(spawnTask, async ({ guildId, key: id }, services) => {
  const step = await advanceSpawn(services.game, { guildId, id });
  if (step.next === 'wait') return step.until;
  if (step.next === 'nothing') return 'done';
  await (step.next === 'post' ? post : showResult)(services, step).catch((error: unknown) =>
    giveUp(services, step.spawn, error),
  );
  await discardSpawn(services.game, step.spawn);
  // A post has added the task again, for its draw.
  return 'done';
});

async function post(services: Services, shown: ShownSpawn): Promise<void> {
  const { spawn } = shown;
  await notePosted(
    services.game,
    spawn,
    await postToChannel(services, spawn, await spawnPost(services, shown), spawn.id),
  );
}

/** If its message has been deleted, a winner is told of in a new one. */
async function showResult(services: Services, shown: ShownSpawn): Promise<void> {
  const { spawn } = shown;
  const screen = await resultPost(services, shown);
  await redrawInChannel(services, spawn, spawn.messageId as string, screen).catch(async (error: unknown) => {
    if (!isFinal(error)) throw error;
    if (spawn.winnerId !== null) await postToChannel(services, spawn, screen, `won${spawn.id}`);
  });
}

async function giveUp({ game, log }: Services, spawn: Spawn, error: unknown): Promise<void> {
  if (!isFinal(error)) throw error;
  if (await noteBlocked(game, spawn))
    log.warn({ err: error, guild: spawn.guildId, channel: spawn.channelId }, 'Discord refused a spawn');
}
