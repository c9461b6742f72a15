import { createHash } from 'node:crypto';
import { DiscordAPIError, type RESTPostAPIChannelMessageJSONBody, Routes } from 'discord.js';
import type { TaskId } from '../engine/outbox/task.ts';
import type { Services } from './context.ts';
import { renderEmbeds } from './screens/embeds.ts';
import { DISCORD } from './screens/limits.ts';
import type { Embed } from './screens/screen.ts';

/** A bad message, no access, and no such channel. */
const FINAL_STATUSES = [400, 403, 404];
const TIMEOUT_MS = 15_000;

/**
 * A message of the bot's own, outside any interaction. It needs the bot to have rights in the channel. For a few
 * minutes, Discord posts no second message with the same `nonce`.
 */
export async function postToChannel(
  { client, locale }: Services,
  channelId: string,
  embed: Embed,
  nonce?: string,
): Promise<void> {
  const body: RESTPostAPIChannelMessageJSONBody = {
    embeds: renderEmbeds([embed], locale),
    allowed_mentions: { parse: [] },
    ...(nonce && { nonce, enforce_nonce: true }),
  };
  await client.rest.post(Routes.channelMessages(channelId), { body, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** Posts for a task of the outbox. It throws only where trying again could help, and logs a final refusal. */
export async function deliverToChannel(
  services: Services,
  { guildId, kind, key }: TaskId,
  channelId: string,
  embed: Embed,
): Promise<void> {
  const nonce = createHash('sha256').update(`${guildId}:${kind}:${key}`).digest('hex').slice(0, DISCORD.nonce);
  await postToChannel(services, channelId, embed, nonce).catch((error: unknown) => {
    if (!isFinal(error)) throw error;
    services.log.warn({ err: error, guild: guildId, channel: channelId, task: kind }, 'Discord refused a post');
  });
}

function isFinal(error: unknown): boolean {
  // With no code it is a proxy's page, and not Discord's word.
  return error instanceof DiscordAPIError && error.code !== undefined && FINAL_STATUSES.includes(error.status);
}
