import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord.js';
import { WebSocket } from 'ws';

export type Shard = readonly [id: number, count: number];

const MOST_REPLAYED = 500;

/** One shard's numbered events. It outlives its socket, so that a bot can come back for what it missed. */
export class Session {
  readonly id: string = randomUUID();
  readonly shard: Shard;
  readonly intents: number;
  #socket: WebSocket;
  #sequence = 0;
  readonly #latest: string[] = [];

  constructor(socket: WebSocket, shard: Shard, intents: number) {
    this.intents = intents;
    this.#socket = socket;
    this.shard = shard;
  }

  get isConnected(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  uses(socket: WebSocket): boolean {
    return this.#socket === socket;
  }

  /** Discord's formula for the shard of a server. */
  holds(guildId: string): boolean {
    const [id, count] = this.shard;
    return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
  }

  dispatch(event: string, data: object): void {
    const text = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data });
    if (this.#latest.push(text) > MOST_REPLAYED) this.#latest.shift();
    if (this.isConnected) this.#socket.send(text);
  }

  /** Replays, in order, every event after the one that the bot last saw. False when they are no longer kept. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.#sequence - lastSeen;
    if (missed < 0 || missed > this.#latest.length) return false;
    this.#socket = socket;
    for (const text of this.#latest.slice(this.#latest.length - missed)) socket.send(text);
    this.dispatch('RESUMED', {});
    return true;
  }
}
