import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import type { Player } from '../../engine/game/player.ts';
import { reactTo } from '../../engine/game/reactions.ts';
import type { Task } from '../../engine/outbox/task.ts';
import { openingOperation } from '../opening/api.ts';
import { announceTopDrops, dropsChannelSetting, type News } from './rules.ts';

export { announcementTask, dropsChannelSetting } from './rules.ts';

export interface Announcement extends News {
  readonly channelId: string;
  readonly player: Player;
}

/** `undefined` when the server has since turned announcements off. */
export async function announcementOf(
  game: Game,
  { guildId, userId, payload }: Task<News>,
): Promise<Announcement | undefined> {
  const player = await game.findPlayer({ guildId, userId: userId as string });
  const channelId = player && dropsChannelSetting.read(player.settings);
  return channelId ? { ...payload, channelId, player } : undefined;
}

export const hooks: Hooks = { reactions: [reactTo(openingOperation, announceTopDrops)] };
