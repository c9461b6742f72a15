import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import { postToChannel } from '../../../discord/channel.ts';
import type { Context } from '../../../discord/context.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { defineRefusal } from '../../../kernel/refusal.ts';

const { MissingAccess, MissingPermissions, ThreadLocked } = RESTJSONErrorCodes;
const NOT_ALLOWED: readonly (number | string)[] = [MissingAccess, MissingPermissions, ThreadLocked];

export const cannotPostHere = defineRefusal('cannot-post-here');

/** Posts a message of the bot's own where the admin is, once however often their command is delivered.  */
export async function postHere(context: Context, screen: Screen): Promise<{ channelId: string; messageId: string }> {
  const { channelId, actor } = context;
  if (channelId === null) throw cannotPostHere();
  const messageId = await postToChannel(context, { guildId: actor.guildId, channelId }, screen, actor.requestId).catch(
    (error: unknown) => {
      throw error instanceof DiscordAPIError && NOT_ALLOWED.includes(error.code) ? cannotPostHere() : error;
    },
  );
  return { channelId, messageId };
}
