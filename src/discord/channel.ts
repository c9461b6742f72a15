import { type RESTPostAPIChannelMessageJSONBody, Routes } from 'discord.js';
import type { Services } from './context.ts';
import { renderEmbeds } from './screens/embed-fit.ts';
import type { Embed } from './screens/screen.ts';

/** A message of the bot's own, outside any interaction. It needs the bot to have rights in the channel. */
export async function postToChannel({ client, locale }: Services, channelId: string, embed: Embed): Promise<void> {
  const body: RESTPostAPIChannelMessageJSONBody = {
    embeds: renderEmbeds([embed], locale),
    allowed_mentions: { parse: [] },
  };
  await client.rest.post(Routes.channelMessages(channelId), { body });
}
