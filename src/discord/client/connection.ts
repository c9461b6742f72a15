import { type Client, Events, GatewayCloseCodes, Status } from 'discord.js';
import type { Logger } from 'pino';
import { OperatorError, rootMessage } from '../../kernel/operator-error.ts';
import { atMostEvery } from '../../platform/log.ts';
import { onLoginLimit } from './login-limit.ts';

export const BAD_TOKEN =
  'Discord did not accept DISCORD_TOKEN. Copy a new one from the Bot page at https://discord.com/developers/applications';

const REMEDIES: Partial<Record<GatewayCloseCodes, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Check SHARDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards. Raise SHARD_COUNT, or unset it.',
};

const OUTAGE_WARNING_EVERY_MS = 60_000;

/** Watches the gateway, about which discord.js says nothing unless it is asked. */
export class Connection {
  /** Resolves to the cause when Discord closes a shard, or refuses a login, in a way that forbids trying again. */
  readonly lost: Promise<OperatorError>;
  readonly #client: Client;
  #isStopping = false;

  constructor(client: Client, log: Logger) {
    this.#client = client;
    const attempts = new Map<number, number>();
    const warnOfOutage = atMostEvery(OUTAGE_WARNING_EVERY_MS);
    const warnOfError = atMostEvery(OUTAGE_WARNING_EVERY_MS);
    const noteReturn = (shard: number): void => {
      if (attempts.delete(shard)) log.info({ shard }, 'The gateway is back');
    };
    client.on(Events.ShardReady, noteReturn).on(Events.ShardResume, noteReturn);
    client.on(Events.ShardReconnecting, (shard) => {
      if (this.#isStopping) return;
      const attempt = (attempts.get(shard) ?? 0) + 1;
      attempts.set(shard, attempt);
      // Discord asks for a reconnection every few hours, so the first is no trouble.
      if (attempt === 1) log.info({ shard }, 'Reconnecting to the gateway');
      else warnOfOutage(() => log.warn({ shard, attempt }, 'The gateway cannot be reached; still trying'));
    });
    client.on(Events.ShardError, (error, shard) => {
      // A shard that has closed for good is reported through `lost`.
      if (client.ws.shards.get(shard)?.status === Status.Disconnected) return;
      warnOfError(() => log.warn({ err: error, shard }, 'The gateway failed'));
    });
    client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
    this.lost = new Promise((resolve) => {
      onLoginLimit(client.rest, ({ waitSeconds, explanation }) => {
        if (waitSeconds) log.warn({ waitSeconds }, `${explanation} Ravenbox waits, and then tries again.`);
        // discord.js would ask again with no pause, which prolongs a block.
        else resolve(new OperatorError(explanation));
      });
      client.on(Events.ShardDisconnect, ({ code }, shard) => {
        const remedy = REMEDIES[code as GatewayCloseCodes] ?? 'Upgrade Ravenbox.';
        resolve(
          new OperatorError(`Discord closed shard ${shard} for good (${code} ${GatewayCloseCodes[code]}). ${remedy}`),
        );
      });
    });
  }

  get isUp(): boolean {
    const { shards } = this.#client.ws;
    return !this.#isStopping && this.#client.isReady() && shards.every(({ status }) => status === Status.Ready);
  }

  /** Takes no more interactions. Their answers do not need the gateway. */
  stopListening(): void {
    this.#isStopping = true;
    this.#client.removeAllListeners(Events.InteractionCreate);
  }

  async close(): Promise<void> {
    this.stopListening();
    await this.#client.destroy();
  }
}

export function loginFailure(error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  const isBadToken = error instanceof Error && 'code' in error && error.code === 'TokenInvalid';
  return new OperatorError(
    isBadToken ? BAD_TOKEN : `Cannot connect to Discord (${rootMessage(error).replaceAll('\n', '; ')}).`,
  );
}
