import { setTimeout as sleep } from 'node:timers/promises';
import type { Guild, Person } from './standin/model.ts';
import type { StandIn } from './standin/standin.ts';

const LINES = [
  'Anyone around?',
  'Just opened a box',
  'Any luck?',
  'Another spare, of course',
  'Trade you for it',
  'Show me first',
  'One more and my set is done',
];
/** Enough for a catalog whose `messages` is up to 80. */
const MOST_MESSAGES = 100;
const PAUSE_MS = 60;

/** The admin makes this the spawn channel, and everyone talks until something can be pressed. Returns what went wrong. */
export async function talkUpSpawn(discord: StandIn, guild: Guild): Promise<string | undefined> {
  const admin = guild.people.find(({ managesServer }) => managesServer);
  if (!admin || guild.people.length < 2) return 'It takes the admin and one other member.';
  const options = { 'spawn-channel': guild.channels[0].id };
  await discord.perform(guild, admin, { type: 'command', path: 'admin settings', options }).acknowledged;
  const posted = (): string | undefined =>
    discord.messages.all().findLast(({ cause, components }) => !cause && components.length > 0)?.id;
  const before = posted();
  for (let sent = 0; sent < MOST_MESSAGES; sent++) {
    await sleep(PAUSE_MS);
    if (posted() !== before) return undefined;
    discord.chat(guild, guild.people[sent % guild.people.length] as Person, LINES[sent % LINES.length] as string);
  }
  return 'No spawn came: the last was too recent, or this shop has none. As Admin, /admin spawn posts one now.';
}
