import { randomUUID } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Guild } from './model.ts';
import { BOT, guildPayload, userPayload } from './payloads.ts';

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

interface Session {
  readonly socket: WebSocket;
  sequence: number;
}

interface Incoming {
  readonly op: GatewayOpcodes;
  readonly d: { readonly token: string; readonly intents: number };
}

export interface GatewayOptions {
  readonly server: Server;
  readonly url: string;
  readonly token: string;
  readonly guilds: readonly Guild[];
}

/** The socket over which a bot learns of servers and interactions. */
export class Gateway {
  readonly #options: GatewayOptions;
  readonly #sockets: WebSocketServer;
  #sessions: Session[] = [];
  #turn = 0;

  constructor(options: GatewayOptions) {
    this.#options = options;
    // Only a browser sends an Origin, and no page has any business here.
    const verifyClient = ({ req }: { req: IncomingMessage }): boolean => req.headers.origin === undefined;
    this.#sockets = new WebSocketServer({ server: options.server, verifyClient });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
  }

  announce(event: string, data: object): void {
    for (const session of this.#sessions) dispatch(session, event, data);
  }

  /** Several bots on one token take turns, which is how tests make instances race. */
  deliver(interaction: object): void {
    const session = this.#sessions[this.#turn++ % this.#sessions.length];
    if (!session) throw new Error('The bot is not connected');
    dispatch(session, 'INTERACTION_CREATE', interaction);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #greet(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      this.#sessions = this.#sessions.filter((session) => session.socket !== socket);
    });
    socket.on('message', (data) => {
      const { op, d } = JSON.parse(String(data)) as Incoming;
      if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
      if (op === GatewayOpcodes.Resume) socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      if (op === GatewayOpcodes.Identify) this.#identify(socket, d);
    });
  }

  #identify(socket: WebSocket, { token, intents }: Incoming['d']): void {
    const { guilds, url } = this.#options;
    if (token !== this.#options.token) {
      socket.close(GatewayCloseCodes.AuthenticationFailed);
    } else if (intents & PRIVILEGED) {
      socket.close(GatewayCloseCodes.DisallowedIntents);
    } else {
      const session = { socket, sequence: 0 };
      this.#sessions.push(session);
      dispatch(session, 'READY', {
        user: userPayload(BOT),
        application: { id: BOT.id, flags: 0 },
        guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
        session_id: randomUUID(),
        resume_gateway_url: url,
      });
      for (const guild of guilds) dispatch(session, 'GUILD_CREATE', guildPayload(guild));
    }
  }
}

function dispatch(session: Session, event: string, data: object): void {
  session.socket.send(JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++session.sequence, d: data }));
}
