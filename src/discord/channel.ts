import { createHash } from 'node:crypto';
import type { APIMessage, RequestData } from 'discord.js';
import { DiscordAPIError, Routes } from 'discord.js';
import type { TaskId } from '../engine/outbox/task.ts';
import type { Services } from './context.ts';
import { DISCORD } from './screens/limits.ts';
import { bodyOf } from './screens/payload.ts';
import type { Embed, Screen } from './screens/screen.ts';
import { sendEvenIfUndecorated } from './screens/undecorated.ts';

/** A bad message, no access, and no such channel. */
const FINAL_STATUSES = [400, 403, 404];
const TIMEOUT_MS = 15_000;

export interface Place {
  readonly guildId: string;
  readonly channelId: string;
}

/** No player owns a message of the bot's own, so every route in it must be open. */
const NOBODY = '0';

/**
 * A message of the bot's own, outside any interaction. It needs the bot to have rights in the channel. For a few
 * minutes, Discord posts no second message with the same `nonce`. Returns the message's id.
 */
export async function postToChannel(services: Services, place: Place, screen: Screen, nonce?: string): Promise<string> {
  const posted = await send(services, place, screen, (request) =>
    services.client.rest.post(Routes.channelMessages(place.channelId), {
      ...request,
      body: { ...(request.body as object), ...(nonce && { nonce, enforce_nonce: true }) },
    }),
  );
  return (posted as APIMessage).id;
}

/** Replaces all that a message from `postToChannel` shows. */
export async function redrawInChannel(
  services: Services,
  place: Place,
  messageId: string,
  screen: Screen,
): Promise<void> {
  await send(services, place, screen, (request) =>
    services.client.rest.patch(Routes.channelMessage(place.channelId, messageId), request),
  );
}

function send(
  services: Services,
  { guildId }: Place,
  screen: Screen,
  call: (request: RequestData) => Promise<unknown>,
): Promise<unknown> {
  return sendEvenIfUndecorated(screen, async (shown) =>
    call({
      body: await bodyOf(services, guildId, shown, { ownerId: NOBODY, locale: services.serverLocale }),
      files: shown.files && [...shown.files],
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }),
  );
}

/** Posts for a task of the outbox. It throws only where trying again could help, and logs a final refusal. */
export async function deliverToChannel(
  services: Services,
  { guildId, kind, key }: TaskId,
  channelId: string,
  embed: Embed,
): Promise<void> {
  const nonce = createHash('sha256')
    .update(`${guildId}:${kind}:${key}:${channelId}`)
    .digest('hex')
    .slice(0, DISCORD.nonce);
  await postToChannel(services, { guildId, channelId }, { embeds: [embed] }, nonce).catch((error: unknown) => {
    if (!isFinal(error)) throw error;
    services.log.warn({ err: error, guild: guildId, channel: channelId, task: kind }, 'Discord refused a post');
  });
}

/** Whether Discord has refused in a way that trying again will not change. */
export function isFinal(error: unknown): boolean {
  // With no code it is a proxy's page, and not Discord's word.
  return error instanceof DiscordAPIError && error.code !== undefined && FINAL_STATUSES.includes(error.status);
}
