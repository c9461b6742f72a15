import { deliverToChannel } from '../../discord/channel.ts';
import { type Feature, perform } from '../../discord/feature.ts';
import type { Embed } from '../../discord/screens/screen.ts';
import { bundleText } from '../../discord/widgets/amounts.ts';
import { userText } from '../../discord/widgets/mentions.ts';
import { holdingLine } from '../../discord/widgets/things.ts';
import { bold, joined } from '../../messages/text.ts';
import { type Announcement, announcementOf, announcementTask } from './api.ts';
import { say } from './messages.ts';

function announcementEmbed({ player: { catalog, userId }, rarity, boxes, drops }: Announcement): Embed {
  const found = drops.map((entry) => bold(holdingLine(catalog, entry)));
  const image = drops.map(([id]) => catalog.get(id).image).find(Boolean);
  return {
    title: say.title({ rarity: rarity.name }),
    description: say.found({
      player: userText(userId),
      boxes: bundleText(catalog, boxes),
      drops: joined(found, '\n', 1_000),
    }),
    thumbnail: image === undefined ? undefined : { url: image },
    color: rarity.color,
  };
}

export const feature: Feature = {
  performers: [
    perform(announcementTask, async (task, services) => {
      const announcement = await announcementOf(services.game, task);
      if (announcement) await deliverToChannel(services, task, announcement.channelId, announcementEmbed(announcement));
      return 'done';
    }),
  ],
};
