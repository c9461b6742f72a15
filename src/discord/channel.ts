import { type APIEmbed, type Client, type RESTPostAPIChannelMessageJSONBody, Routes } from 'discord.js';
import { fitEmbeds } from './screens/embed-fit.ts';

/** A message of the bot's own, outside any interaction. It needs the bot to have rights in the channel. */
export async function postToChannel(client: Client, channelId: string, embed: APIEmbed): Promise<void> {
  const body: RESTPostAPIChannelMessageJSONBody = { embeds: fitEmbeds([embed]), allowed_mentions: { parse: [] } };
  await client.rest.post(Routes.channelMessages(channelId), { body });
}
