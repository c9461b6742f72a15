import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { GatewayIntentBits } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Loopback, listenOnLoopback } from '../loopback.ts';
import { endpointsOf } from './endpoints.ts';
import { ApiError } from './errors.ts';
import { Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { interactionPayload } from './interaction-payload.ts';
import { Messages } from './messages.ts';
import type { Gesture, Guild, Person, Role, RunnableCommand } from './model.ts';
import { BOT_ROLE, chatPayload, guildPayload, rolePayload } from './payloads.ts';
import { Picks } from './picks.ts';
import { answerCall, type Call, type Endpoint, readCall } from './rest.ts';
import { roleEndpoints } from './roles.ts';
import { selfEndpoints } from './self.ts';
import { passTime } from './snowflake.ts';

/** A strict, loopback stand-in for Discord, to which an unmodified discord.js client can connect. */
export class StandIn extends EventEmitter<{ call: [Call]; refusal: [Call, ApiError] }> {
  readonly token: string = randomUUID();
  readonly apiUrl: string;
  readonly gatewayUrl: string;
  readonly gateway: Gateway;
  readonly messages: Messages;
  readonly guilds: Guild[] = [];
  commands: readonly RunnableCommand[] = [];
  /** While set, calls to the paths that match fail as they do when Discord is down. */
  outage: RegExp | undefined;
  /** Replaces Discord's 3 s, for a run that overloads the machine on purpose. */
  deadlineMs: number | undefined;

  /** What passes on Discord's clock before each press, as a person reads first and a script does not. */
  readingMs = 4_000;
  readonly #loopback: Loopback;
  readonly #picks: Picks;
  readonly #endpoints: readonly Endpoint[] = [
    ...endpointsOf(this),
    ...roleEndpoints(this.guilds),
    ...selfEndpoints(this.guilds),
  ];
  readonly #exchanges = new LRUCache<string, Exchange>({ max: 5_000 });

  static async start(): Promise<StandIn> {
    return new StandIn(await listenOnLoopback(0));
  }

  private constructor(loopback: Loopback) {
    super();
    const { server, origin } = loopback;
    this.#loopback = loopback;
    this.apiUrl = `${origin}/api`;
    this.gatewayUrl = origin.replace('http', 'ws');
    this.messages = new Messages(origin);
    this.#picks = new Picks(this.messages);
    this.gateway = new Gateway({ server, url: this.gatewayUrl, token: this.token, guilds: this.guilds });
    server.on('request', (request, response) => {
      this.#serve(request, response).catch((error: unknown) => response.writeHead(400).end(String(error)));
    });
  }

  addGuild(guild: Guild): void {
    this.guilds.push(guild);
    this.gateway.announce(guild.id, 'GUILD_CREATE', guildPayload(guild));
  }

  /** Does what Discord does when the bot is kicked, or the server is deleted. */
  removeGuild(guild: Guild): void {
    this.guilds.splice(this.guilds.indexOf(guild), 1);
    this.gateway.announce(guild.id, 'GUILD_DELETE', { id: guild.id });
  }

  /** Does what Discord does when an admin changes the server's primary language. */
  setLocale(guild: Guild, locale: string): void {
    guild.locale = locale;
    this.gateway.announce(guild.id, 'GUILD_UPDATE', { id: guild.id, preferred_locale: locale });
  }

  /** A member who leaves loses their roles, and the bot is not told. */
  removeMember(guild: Guild, person: Person): void {
    guild.people.splice(guild.people.indexOf(person), 1);
    guild.formerPeople?.push(person);
    person.roleIds.length = 0;
  }

  readmitMember(guild: Guild, person: Person): void {
    guild.formerPeople?.splice(guild.formerPeople.indexOf(person), 1);
    guild.people.push(person);
  }

  /** Begins or ends an outage of one server, of which the bot stays a member. */
  setAvailable(guild: Guild, isAvailable: boolean): void {
    this.gateway.unavailable[isAvailable ? 'delete' : 'add'](guild.id);
    if (isAvailable) this.gateway.announce(guild.id, 'GUILD_CREATE', guildPayload(guild));
    else this.gateway.announce(guild.id, 'GUILD_DELETE', { id: guild.id, unavailable: true });
  }

  /** Does what Discord does when an admin makes or edits a role. */
  saveRole(guild: Guild, role: Role): void {
    const index = guild.roles.findIndex(({ id }) => id === role.id);
    if (index < 0) guild.roles.push(role);
    else guild.roles[index] = role;
    const event = index < 0 && role.id !== BOT_ROLE.id ? 'GUILD_ROLE_CREATE' : 'GUILD_ROLE_UPDATE';
    this.gateway.announce(guild.id, event, { guild_id: guild.id, role: rolePayload(role) });
  }

  /** Does what Discord does when a person sends a command, presses a button or submits a form. */
  perform(guild: Guild, person: Person, gesture: Gesture): Exchange {
    if (gesture.type === 'press') passTime(this.readingMs);
    const exchange = new Exchange(this.messages, guild, person, gesture, this.deadlineMs);
    this.#exchanges.set(exchange.token, exchange);
    if (!this.#picks.isKept(exchange)) this.deliver(exchange);
    return exchange;
  }

  /** Does what Discord does when a person writes in the server's first channel. */
  chat(guild: Guild, person: Person, content: string): void {
    const message = this.messages.post({ channelId: guild.channels[0].id, authorId: person.id }, { content }, []);
    this.gateway.announce(
      guild.id,
      'MESSAGE_CREATE',
      chatPayload(message, guild, person),
      GatewayIntentBits.GuildMessages,
    );
  }

  /** Calling this for an exchange already performed delivers it twice, as the real gateway may. */
  deliver(exchange: Exchange): void {
    this.gateway.deliver(exchange.guild.id, interactionPayload(exchange, this.commands, this.messages));
  }

  /** Delivers an interaction again with a new token, so that a bot can answer what a killed one had begun to. */
  repeat({ guild, person, gesture, id }: Exchange): Exchange {
    const exchange = new Exchange(this.messages, guild, person, gesture, this.deadlineMs, id);
    this.#exchanges.set(exchange.token, exchange);
    this.deliver(exchange);
    return exchange;
  }

  findExchange(token: string): Exchange | undefined {
    return this.#exchanges.get(token);
  }

  async close(): Promise<void> {
    this.gateway.close();
    await this.#loopback.close();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.#loopback.isOwn(request)) return void response.writeHead(403).end();
    const call = await readCall(request);
    this.emit('call', call);
    try {
      if (this.outage?.test(call.path)) throw new ApiError('unavailable');
      const answer = answerCall(this.#endpoints, call, request.headers.authorization === `Bot ${this.token}`);
      if (answer === undefined) response.writeHead(204).end();
      else if (answer instanceof Buffer) response.end(answer);
      else sendJson(response, 200, answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // To hear that somebody has left is an answer, and no fault of the bot's.
      if (!(call.method === 'GET' && /\/(members|users)\/\d+$/.test(call.path) && error.status === 404))
        this.emit('refusal', call, error);
      sendJson(response, error.status, { code: error.code, message: error.message });
    }
  }
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
