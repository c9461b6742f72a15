import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type InternalRequest, REST, RESTJSONErrorCodes, type RESTOptions } from 'discord.js';
import { makeBufferedRequest } from './transport.ts';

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
      makeRequest: makeBufferedRequest,
      retries: 0,
    });
  }

  override request(request: InternalRequest): Promise<unknown> {
    const isExempt = request.auth === false && /^\/(webhooks|interactions)\//.test(request.fullRoute);
    return isExempt ? this.#answer(request, 0) : super.request(request);
  }

  /**
   * A request that fails without Discord's refusal may have arrived. discord.js gives up on a closed connection,
   * and takes "already acknowledged" on its own retry for a failure. Either would leave the player on a spinner.
   */
  async #answer(request: InternalRequest, failures: number): Promise<unknown> {
    try {
      return await this.interactionLane.request(request);
    } catch (error) {
      if (error instanceof DiscordAPIError) {
        if (failures > 0 && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return undefined;
        throw error;
      }
      if (failures === RETRY_AFTER_MS.length) throw error;
      await sleep(RETRY_AFTER_MS[failures]);
      return this.#answer(request, failures + 1);
    }
  }

  /** The client calls this when it is destroyed. */
  override clearHandlerSweeper(): void {
    super.clearHandlerSweeper();
    this.interactionLane.clearHandlerSweeper();
    this.interactionLane.clearHashSweeper();
  }
}
