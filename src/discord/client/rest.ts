import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type InternalRequest, REST, RESTJSONErrorCodes, type RESTOptions } from 'discord.js';

const SWEEP_EVERY_MS = 5_000;
/** Short, as a first answer has only 3 s. */
const RETRY_AFTER_MS = [0, 100, 400];

/**
 * Discord exempts an interaction's edits and follow-ups from its 50 requests a second, but discord.js counts them,
 * and keeps a handler for each interaction for an hour. This sends them down a lane of their own, where neither
 * happens and a 429 is still obeyed. Every other request is paced as usual.
 */
export class TwoLaneRest extends REST {
  readonly interactionLane: REST;

  constructor(options: Partial<RESTOptions> = {}) {
    super(options);
    this.interactionLane = new REST({
      ...options,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: SWEEP_EVERY_MS,
      retries: 0,
    });
  }

  override request(request: InternalRequest): Promise<unknown> {
    const isExempt = request.auth === false && /^\/(webhooks|interactions)\//.test(request.fullRoute);
    return isExempt ? delivered(() => this.interactionLane.request(request)) : super.request(request);
  }

  /** The client calls this when it is destroyed. */
  override clearHandlerSweeper(): void {
    super.clearHandlerSweeper();
    this.interactionLane.clearHandlerSweeper();
    this.interactionLane.clearHashSweeper();
  }
}

/**
 * A request that fails without Discord's refusal may have arrived. discord.js gives up on a closed connection,
 * and takes "already acknowledged" on its own retry for a failure. Either would leave the player on a spinner.
 */
async function delivered(send: () => Promise<unknown>, failures = 0): Promise<unknown> {
  try {
    return await send();
  } catch (error) {
    // With no code it is a proxy's page, and not Discord's word.
    if (error instanceof DiscordAPIError && error.code !== undefined) {
      if (failures > 0 && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
      throw error;
    }
    if (failures === RETRY_AFTER_MS.length) throw error;
    await sleep(RETRY_AFTER_MS[failures]);
    return delivered(send, failures + 1);
  }
}
