import { userMention } from 'discord.js';
import { ERASED_USER } from '../../engine/game/personal-data.ts';

/** For a user named in one of the server's records, who may since have deleted their data. */
export function recordedUser(userId: string): string {
  return userId === ERASED_USER ? '*a former player*' : userMention(userId);
}
