import { type APIEmbed, embedLength } from 'discord.js';
import { clip } from '../text.ts';
import { DISCORD } from './limits.ts';

/**
 * Views page their lists to fit. This is the net beneath them: by now the action is committed, and a shortened
 * message is better than one that Discord refuses.
 */
export function fitEmbeds(embeds: readonly APIEmbed[]): APIEmbed[] {
  const fitted = embeds.map(clipParts);
  const excess = (): number => fitted.reduce((sum, embed) => sum + embedLength(embed), 0) - DISCORD.embedTotal;
  for (const embed of fitted.toReversed()) {
    while (excess() > 0 && embed.fields?.length) embed.fields.pop();
    if (excess() > 0 && embed.description) {
      embed.description = clip(embed.description, Math.max(1, embed.description.length - excess()));
    }
  }
  return fitted;
}

/** An address copied from a browser may hold spaces and other letters that Discord wants encoded. */
function addressed(picture: APIEmbed['image']): APIEmbed['image'] {
  const url = picture && new URL(picture.url).href;
  return url && url.length <= DISCORD.url ? { url } : undefined;
}

function clipParts(embed: APIEmbed): APIEmbed {
  const { title, description, author, footer, fields, image, thumbnail, url, color, timestamp } = embed;
  return {
    url,
    color,
    timestamp,
    title: title ? clip(title, DISCORD.title) : undefined,
    description: description ? clip(description, DISCORD.description) : undefined,
    author: author && { ...author, name: clip(author.name, DISCORD.title) },
    footer: footer?.text ? { ...footer, text: clip(footer.text, DISCORD.footer) } : undefined,
    image: addressed(image),
    thumbnail: addressed(thumbnail),
    fields: fields?.map(({ name, value, inline }) => ({
      name: clip(name, DISCORD.title),
      value: clip(value, DISCORD.fieldValue),
      inline,
    })),
  };
}
