import { type APIEmbed, userMention } from 'discord.js';
import { bundle } from '../../../discord/legacy/amounts.ts';
import { lines, listed, plain } from '../../../discord/legacy/text.ts';
import { holdingLine } from '../../../discord/legacy/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Bundle } from '../../../kernel/bundle.ts';
import type { TopDrops } from '../rules.ts';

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
