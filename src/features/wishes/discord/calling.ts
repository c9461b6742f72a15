import type { Services } from '../../../discord/context.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import type { Server } from '../../../engine/game/player.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { allOf, lines, smallPrint } from '../../../messages/text.ts';
import { type Sighting, wishersToTell } from '../api.ts';
import { say } from '../messages.ts';

/** Twice as many as are mentioned, so that those who have left can give up their places. */
const MOST_CONSIDERED = 2 * LIMITS.mentionsPerSpawn;

/** What a message adds to mention those who wish for what it shows. Nothing, if nobody does. */
export async function callToWishers(
  { game, members }: Services,
  server: Server,
  sighting: Sighting,
): Promise<Pick<Screen, 'content' | 'pings'>> {
  const waiting = await wishersToTell(game, server, sighting, MOST_CONSIDERED);
  const pings: string[] = [];
  while (waiting.length > 0 && pings.length < LIMITS.mentionsPerSpawn) {
    const next = waiting.splice(0, LIMITS.mentionsPerSpawn - pings.length);
    const haveLeft = await Promise.all(next.map((userId) => members.hasLeft({ guildId: server.guildId, userId })));
    pings.push(...next.filter((_userId, index) => !haveLeft[index]));
  }
  if (pings.length === 0) return {};
  return { content: lines(say.calling({ wishers: allOf(pings.map(userText)) }), smallPrint(say.howToStop())), pings };
}
