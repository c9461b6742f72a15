import { type APIEmbed, userMention } from 'discord.js';
import type { Bundle } from '../../core/bundle.ts';
import { lines, listed, plain } from '../../discord/text.ts';
import type { Player } from '../../game/player.ts';
import { bundle } from '../../ui/amounts.ts';
import { holdingLine } from '../../ui/things.ts';
import type { TopDrops } from './rules.ts';

export function announcementEmbed({ catalog, userId }: Player, boxes: Bundle, { rarity, drops }: TopDrops): APIEmbed {
  const found = [...drops].map((entry) => `**${holdingLine(catalog, entry)}**`);
  const image = drops.ids.map((id) => catalog.get(id).image).find(Boolean);
  return {
    title: `📣 ${plain(rarity.name)} drop!`,
    description: lines(`${userMention(userId)} opened ${bundle(catalog, boxes)} and found`, listed(found, '\n', 1_000)),
    thumbnail: image === undefined ? undefined : { url: image },
    color: rarity.color,
  };
}
