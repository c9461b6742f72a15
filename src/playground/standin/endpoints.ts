import { LRUCache } from 'lru-cache';
import { ApiError, accepted } from './errors.ts';
import type { Exchange } from './exchange.ts';
import type { Messages } from './messages.ts';
import type { Channel, Guild, Message, RunnableCommand } from './model.ts';
import { messagePayload } from './payloads.ts';
import type { Endpoint } from './rest.ts';
import { runnableCommands } from './rules/commands.ts';
import { messageChange, messageNonce } from './rules/message.ts';
import { snowflake } from './snowflake.ts';

/** What the routes read and change. */
export interface DiscordState {
  readonly gatewayUrl: string;
  readonly guilds: readonly Guild[];
  readonly messages: Messages;
  commands: readonly RunnableCommand[];
  findExchange(token: string): Exchange | undefined;
}

const WEBHOOK_MESSAGE = /^\/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/;
/** Discord says only "the past few minutes". */
const NONCE_KEPT_MS = 120_000;

/** The routes of Discord's REST API that the bot uses, and no others. */
export function endpointsOf(discord: DiscordState): Endpoint[] {
  function exchangeAt(token: string, otherwise: 'unknownInteraction' | 'unknownWebhook'): Exchange {
    const exchange = discord.findExchange(token);
    if (!exchange) throw new ApiError(otherwise);
    return exchange;
  }
  const webhook = (token: string): Exchange => exchangeAt(token, 'unknownWebhook');
  function channelAt(channelId: string): Channel {
    const channel = discord.guilds.flatMap(({ channels }) => channels).find(({ id }) => id === channelId);
    if (!channel) throw new ApiError('unknownChannel');
    return channel;
  }
  let registered: object[] = [];
  const postedByNonce = new LRUCache<string | number, Message>({ max: 5_000, ttl: NONCE_KEPT_MS });

  return [
    {
      method: 'GET',
      path: /^\/gateway\/bot$/,
      answer: () => ({
        url: discord.gatewayUrl,
        shards: 1,
        session_start_limit: { total: 1_000, remaining: 1_000, reset_after: 0, max_concurrency: 1 },
      }),
    },
    {
      method: 'PUT',
      path: /^\/applications\/\d+\/commands$/,
      answer({ body }) {
        discord.commands = runnableCommands(body);
        registered = (body as object[]).map((command) => ({ ...command, id: snowflake() }));
        return registered;
      },
    },
    { method: 'GET', path: /^\/applications\/\d+\/commands$/, answer: () => registered },
    {
      method: 'POST',
      path: /^\/interactions\/\d+\/([^/]+)\/callback$/,
      anonymous: true,
      answer: ({ body, files }, token) => void exchangeAt(token, 'unknownInteraction').acknowledge(body, files),
    },
    {
      method: 'POST',
      path: /^\/webhooks\/\d+\/([^/]+)$/,
      anonymous: true,
      answer: ({ body, files }, token) => messagePayload(webhook(token).followUp(body, files)),
    },
    {
      method: 'PATCH',
      path: WEBHOOK_MESSAGE,
      anonymous: true,
      answer: ({ body, files }, token, id) => messagePayload(webhook(token).edit(id, body, files)),
    },
    {
      method: 'DELETE',
      path: WEBHOOK_MESSAGE,
      anonymous: true,
      answer: (_call, token, id) => void webhook(token).delete(id),
    },
    {
      method: 'POST',
      path: /^\/channels\/(\d+)\/messages$/,
      answer({ body, files }, channelId) {
        if (channelAt(channelId).isReadOnly) throw new ApiError('missingPermissions');
        const change = accepted(messageChange, body);
        const { nonce, enforce_nonce: isEnforced } = accepted(messageNonce, body);
        const earlier = isEnforced && nonce !== undefined ? postedByNonce.get(nonce) : undefined;
        const message = earlier ?? discord.messages.post({ channelId }, change, files);
        if (nonce !== undefined) postedByNonce.set(nonce, message);
        return messagePayload(message);
      },
    },
    {
      method: 'PATCH',
      path: /^\/channels\/(\d+)\/messages\/(\d+)$/,
      answer({ body, files }, channelId, id) {
        if (channelAt(channelId).id !== discord.messages.get(id).channelId) throw new ApiError('unknownMessage');
        return messagePayload(discord.messages.edit(id, accepted(messageChange, body), files));
      },
    },
    {
      method: 'GET',
      path: /^\/attachments\/(\d+)\//,
      anonymous: true,
      answer(_call, id) {
        const bytes = discord.messages.download(id);
        if (!bytes) throw new ApiError('notFound');
        return bytes;
      },
    },
  ];
}
