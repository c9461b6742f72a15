import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Embed, Row, Screen } from './screen.ts';

/** An owner's picture address or emoji that Discord rejects must not cost a player the result that they paid for. */
export async function sendEvenIfUndecorated<T>(screen: Screen, send: (screen: Screen) => Promise<T>): Promise<T> {
  try {
    return await send(screen);
  } catch (error) {
    if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType))
      throw error;
    return send({ ...screen, embeds: screen.embeds.map(withoutAddresses), rows: screen.rows?.map(withoutEmoji) });
  }
}

function withoutAddresses(embed: Embed): Embed {
  const ifAttached = (picture: Embed['image']): Embed['image'] =>
    picture?.url.startsWith('attachment:') ? picture : undefined;
  return { ...embed, image: ifAttached(embed.image), thumbnail: ifAttached(embed.thumbnail) };
}

function withoutEmoji(row: Row): Row {
  if ('choices' in row) return { ...row, choices: row.choices.map((choice) => ({ ...choice, emoji: undefined })) };
  return 'target' in row ? row : row.map((button) => button && { ...button, emoji: undefined });
}
