import { type InternalRequest, REST, type RESTOptions } from 'discord.js';

const SWEEP_EVERY_MS = 5_000;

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
    });
  }

  override request(request: InternalRequest): Promise<unknown> {
    const isExempt = request.auth === false && request.fullRoute.startsWith('/webhooks/');
    return isExempt ? this.interactionLane.request(request) : super.request(request);
  }

  /** The client calls this when it is destroyed. */
  override clearHandlerSweeper(): void {
    super.clearHandlerSweeper();
    this.interactionLane.clearHandlerSweeper();
    this.interactionLane.clearHashSweeper();
  }
}
