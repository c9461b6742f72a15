import { type APIEmbed, embedLength } from 'discord.js';
import { clip } from '../../messages/characters.ts';
import type { Locale, NameOf } from '../../messages/locale.ts';
import type { Text } from '../../messages/text.ts';
import { DISCORD } from './limits.ts';
import type { Embed } from './screen.ts';

/**
 * Views page their lists to fit. This is the net beneath them: by now the action is committed, and a shortened
 * message is better than one that Discord refuses.
 */
export function renderEmbeds(embeds: readonly Embed[], locale: Locale, nameOf?: NameOf): APIEmbed[] {
  const fitted = embeds.map((embed) => renderEmbed(embed, locale, nameOf));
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

function renderEmbed(embed: Embed, locale: Locale, nameOf?: NameOf): APIEmbed {
  const { title, description, author, footer, fields, image, thumbnail, color, timestamp } = embed;
  const markdown = (text: Text, most: number): string => clip(locale.markdown(text, nameOf).trim(), most);
  return {
    color,
    timestamp,
    title: title ? markdown(title, DISCORD.title) : undefined,
    description: (description && markdown(description, DISCORD.description)) || undefined,
    author: author && { name: clip(locale.plain(author.name, nameOf), DISCORD.title) },
    footer: footer?.text ? { text: clip(locale.plain(footer.text), DISCORD.footer) } : undefined,
    image: addressed(image),
    thumbnail: addressed(thumbnail),
    fields: fields?.map(({ name, value, inline }) => ({
      name: markdown(name, DISCORD.title),
      value: markdown(value, DISCORD.fieldValue),
      inline,
    })),
  };
}
