import { ApiError, accepted } from './errors.ts';
import type { Exchange } from './exchange.ts';
import { messagePayload } from './payloads.ts';
import type { Endpoint } from './rest.ts';
import { runnableCommands } from './rules/commands.ts';
import { messageChange } from './rules/message.ts';
import type { StandIn } from './standin.ts';

const WEBHOOK_MESSAGE = /^\/webhooks\/\d+\/([^/]+)\/messages\/([^/]+)$/;

/** The routes of Discord's REST API that the bot uses, and no others. */
export function endpointsOf(discord: StandIn): Endpoint[] {
  function exchangeAt(token: string, otherwise: 'unknownInteraction' | 'unknownWebhook'): Exchange {
    const exchange = discord.findExchange(token);
    if (!exchange) throw new ApiError(otherwise);
    return exchange;
  }
  const webhook = (token: string): Exchange => exchangeAt(token, 'unknownWebhook');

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
        return body as object;
      },
    },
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
        const channel = discord.guilds.flatMap(({ channels }) => channels).find(({ id }) => id === channelId);
        if (!channel) throw new ApiError('unknownChannel');
        if (channel.isReadOnly) throw new ApiError('missingPermissions');
        return messagePayload(discord.messages.post({ channelId }, accepted(messageChange, body), files));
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
