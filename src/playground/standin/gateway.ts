import type { IncomingMessage, Server } from 'node:http';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Guild } from './model.ts';
import { BOT, guildPayload, userPayload } from './payloads.ts';
import { Session, type Shard } from './session.ts';

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;
/** A bot that closes with one of these gives up its session. */
const FAREWELLS = [1000, 1001];

type Identify = { readonly token: string; readonly intents: number; readonly shard?: Shard };
type Resume = { readonly token: string; readonly session_id: string; readonly seq: number };
type Incoming =
  | { readonly op: GatewayOpcodes.Heartbeat }
  | { readonly op: GatewayOpcodes.Identify; readonly d: Identify }
  | { readonly op: GatewayOpcodes.Resume; readonly d: Resume };

export interface GatewayOptions {
  readonly server: Server;
  readonly url: string;
  readonly token: string;
  readonly guilds: readonly Guild[];
}

/** The sockets over which a bot learns of servers and interactions, each for one shard. */
export class Gateway {
  /** While set, new connections fail as they do when Discord is down. */
  isDown = false;
  /** The ids of servers that are having an outage. */
  readonly unavailable: Set<string> = new Set();

  readonly #options: GatewayOptions;
  readonly #sockets: WebSocketServer;
  #sessions: Session[] = [];
  #turn = 0;

  constructor(options: GatewayOptions) {
    this.#options = options;
    this.#sockets = new WebSocketServer({
      server: options.server,
      // Only a browser sends an Origin, and no page has any business here.
      verifyClient: ({ req }: { req: IncomingMessage }, decide) =>
        this.isDown ? decide(false, 503) : decide(req.headers.origin === undefined),
    });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
  }

  /** To every bot on the server's shard that has asked for the intent. */
  announce(guildId: string, event: string, data: object, intent: number = GatewayIntentBits.Guilds): void {
    for (const session of this.#sessions)
      if (session.holds(guildId) && session.intents & intent) session.dispatch(event, data);
  }

  /**
   * Several bots on one shard take turns, which is how tests make instances race. With none connected, the
   * interaction waits for a resume.
   */
  deliver(guildId: string, interaction: object): void {
    const holders = this.#sessions.filter((session) => session.holds(guildId));
    const connected = holders.filter((session) => session.isConnected);
    const session = connected[this.#turn++ % connected.length] ?? holders.at(-1);
    if (!session) throw new Error('The bot is not connected');
    session.dispatch('INTERACTION_CREATE', interaction);
  }

  /** Closes every socket with the code, or without one cuts it as a broken network does. */
  disconnect(code?: GatewayCloseCodes): void {
    for (const socket of this.#sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  /** Cuts the sockets and forgets their sessions, so that a bot must log in afresh and is told nothing that it missed. */
  expireSessions(): void {
    this.#sessions = [];
    this.disconnect();
  }

  close(): void {
    this.disconnect();
    this.#sockets.close();
  }

  #greet(socket: WebSocket): void {
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      if (FAREWELLS.includes(code)) this.#sessions = this.#sessions.filter((session) => !session.uses(socket));
    });
    socket.on('message', (data) => {
      const message = JSON.parse(String(data)) as Incoming;
      if (message.op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
      if (message.op === GatewayOpcodes.Resume) this.#resume(socket, message.d);
      if (message.op === GatewayOpcodes.Identify) this.#identify(socket, message.d);
    });
  }

  #identify(socket: WebSocket, { token, intents, shard = [0, 1] }: Identify): void {
    if (token !== this.#options.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (intents & PRIVILEGED) socket.close(GatewayCloseCodes.DisallowedIntents);
    else if (shard[0] >= shard[1]) socket.close(GatewayCloseCodes.InvalidShard);
    else this.#open(new Session(socket, shard, intents));
  }

  #open(session: Session): void {
    // A bot that logs in afresh will not come back for the shard's earlier session.
    const isKept = (other: Session): boolean => other.isConnected || other.shard[0] !== session.shard[0];
    this.#sessions = [...this.#sessions.filter(isKept), session];
    const guilds = this.#options.guilds.filter(({ id }) => session.holds(id));
    session.dispatch('READY', {
      user: userPayload(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      shard: session.shard,
      session_id: session.id,
      resume_gateway_url: this.#options.url,
    });
    for (const guild of guilds) {
      if (this.unavailable.has(guild.id)) session.dispatch('GUILD_DELETE', { id: guild.id, unavailable: true });
      else session.dispatch('GUILD_CREATE', guildPayload(guild));
    }
  }

  #resume(socket: WebSocket, { token, session_id, seq }: Resume): void {
    const session = this.#sessions.find(({ id }) => id === session_id);
    if (token === this.#options.token && session?.resume(socket, seq)) return;
    socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
  }
}
