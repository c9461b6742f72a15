import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { json } from 'node:stream/consumers';
import { commandsIn, localesOf, switchLanguage } from './language.ts';
import type { Loopback } from './loopback.ts';
import type {
  ChatRequest,
  GestureRequest,
  GestureResult,
  LanguageRequest,
  MembershipRequest,
  PageState,
} from './protocol.ts';
import { talkUpSpawn } from './small-talk.ts';
import type { Guild, Message } from './standin/model.ts';
import type { StandIn } from './standin/standin.ts';

const PAGE_DIRECTORY = new URL('../../dist/playground/page/', import.meta.url);
const PAGE_FILES = new Map([
  ['/', 'index.html'],
  ['/main.js', 'main.js'],
  ['/style.css', 'style.css'],
]);
const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
]);
const PICTURE = /\.(png|webp|gif|jpeg)$/;
const SHOWN_MESSAGES = 60;
const SHOWN_LINES = 20;

const HEADERS = {
  'content-security-policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/** People's own lines are counted apart, so that talk pushes out none of the bot's messages. */
function shownAmong(all: readonly Message[]): Message[] {
  const talk = all.filter(({ authorId }) => authorId).slice(-SHOWN_LINES);
  const shown = new Set([...talk, ...all.filter(({ authorId }) => !authorId).slice(-SHOWN_MESSAGES)]);
  return all.filter((message) => shown.has(message));
}

/** Serves the page, streams the channel to it, and passes its gestures to the stand-in. */
export function servePage(loopback: Loopback, discord: StandIn, guild: Guild): void {
  const watchers = new Set<ServerResponse>();

  function sendState(to: Iterable<ServerResponse>): void {
    const state: PageState = {
      guild,
      commands: commandsIn(discord.commands, guild.locale),
      locales: localesOf(discord.commands),
      messages: shownAmong(discord.messages.all()),
    };
    for (const watcher of to) watcher.write(`data: ${JSON.stringify(state)}\n\n`);
  }

  async function perform({ personId, gesture }: GestureRequest): Promise<GestureResult> {
    const person = guild.people.find(({ id }) => id === personId);
    if (!person) return { error: 'Nobody in this server has that id.' };
    const exchange = discord.perform(guild, person, gesture);
    if (!(await exchange.acknowledged)) return { error: 'The application did not respond.' };
    return { modal: exchange.modal, suggestions: exchange.suggestions };
  }

  function chat({ personId, text }: ChatRequest): GestureResult {
    const person = guild.people.find(({ id }) => id === personId);
    if (!person) return { error: 'Nobody in this server has that id.' };
    discord.chat(guild, person, String(text));
    return {};
  }

  function setMembership({ personId, isMember }: MembershipRequest): void {
    const person = (isMember ? guild.formerPeople : guild.people)?.find(({ id }) => id === personId);
    if (person) discord[isMember ? 'readmitMember' : 'removeMember'](guild, person);
    sendState(watchers);
  }

  function setLanguage({ locale }: LanguageRequest): GestureResult {
    switchLanguage(discord, guild, locale);
    sendState(watchers);
    return {};
  }

  const actions = new Map<string, (body: unknown) => GestureResult | Promise<GestureResult>>([
    ['/gesture', (body) => perform(body as GestureRequest)],
    ['/chat', (body) => chat(body as ChatRequest)],
    ['/language', (body) => setLanguage(body as LanguageRequest)],
    ['/small-talk', async () => ({ error: await talkUpSpawn(discord, guild) })],
  ]);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = (request.url ?? '').replace(/\?.*/, '');
    const send = (status: number, type: string, body: string | Buffer): void =>
      void response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
    if (!loopback.isOwn(request)) return send(403, 'text/plain', 'The playground answers only its own page.');

    const act = request.method === 'POST' && actions.get(path);
    if (act) {
      const result = await json(request)
        .then(act)
        .catch((error: Error): GestureResult => ({ error: error.message }));
      return send(200, 'application/json', JSON.stringify(result));
    }
    if (request.method === 'POST' && path === '/membership') {
      setMembership((await json(request)) as MembershipRequest);
      return send(200, 'application/json', '{}');
    }
    if (path === '/events') {
      response.writeHead(200, { ...HEADERS, 'content-type': 'text/event-stream' });
      watchers.add(response.on('close', () => watchers.delete(response)));
      return sendState([response]);
    }
    const file = PAGE_FILES.get(path);
    if (file) return send(200, TYPES.get(extname(file)) ?? '', await readFile(new URL(file, PAGE_DIRECTORY)));
    const attachment = discord.messages.download(/^\/attachments\/(\d+)\//.exec(path)?.[1] ?? '');
    if (!attachment) return send(404, 'text/plain', 'Not found');
    const picture = PICTURE.exec(path)?.[1];
    return send(200, picture ? `image/${picture}` : 'application/octet-stream', attachment);
  }

  discord.messages.on('change', () => sendState(watchers));
  // A page left open across a restart reconnects before the bot has registered its commands, and
  // members' roles change with no message.
  discord.on('call', ({ method }) => ['PUT', 'DELETE'].includes(method) && setImmediate(sendState, watchers));
  loopback.server.on('request', (request, response) => {
    serve(request, response).catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
}
