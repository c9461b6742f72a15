import { postToChannel } from '../../../discord/channel.ts';
import type { Context } from '../../../discord/context.ts';
import type { Feature } from '../../../discord/feature.ts';
import { followedBy, type Screen } from '../../../discord/screens/screen.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Bundle } from '../../../kernel/bundle.ts';
import { dropsChannelSetting, topDropsAmong } from '../rules.ts';
import { announcementEmbed } from './views.ts';

/** Discord paces each channel. In a rush, later news is dropped so that no queue builds up behind it. */
const MOST_WAITING = 5;
const waitingByChannel = new Map<string, number>();

/** Announces an opening's top drops once `screen` has been delivered and has finished its own show. */
export function announcing(
  screen: Screen,
  context: Context,
  player: Player,
  opened: () => { boxes: Bundle; drops: Bundle },
): Screen {
  const channelId = dropsChannelSetting.read(player.settings);
  if (channelId === null) return screen;
  const { boxes, drops } = opened();
  const top = topDropsAmong(player.catalog, drops);
  if (!top) return screen;
  return followedBy(screen, async () => {
    if (!countWaiting(channelId, 1)) return;
    await postToChannel(context, channelId, announcementEmbed(player, boxes, top)).finally(() =>
      countWaiting(channelId, -1),
    );
  });
}

/** False, and nothing is counted, when the channel's queue is full. */
function countWaiting(channelId: string, change: 1 | -1): boolean {
  const waiting = (waitingByChannel.get(channelId) ?? 0) + change;
  if (waiting > MOST_WAITING) return false;
  if (waiting === 0) waitingByChannel.delete(channelId);
  else waitingByChannel.set(channelId, waiting);
  return true;
}

export const feature: Feature = {};
