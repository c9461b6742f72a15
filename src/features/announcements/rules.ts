import type { Rarity } from '../../catalog/model.ts';
import type { Decided, Effect } from '../../engine/game/reactions.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { laterBy } from '../../kernel/calendar.ts';
import { boxesOf, dropsOf, type Opening } from '../opening/api.ts';

export const dropsChannelSetting = defineStored<string | null>('dropsChannel', null);

export type News = {
  /** As it was at the opening: a reseed may remove it before the post. */
  readonly rarity: Pick<Rarity, 'name' | 'color'>;
  readonly boxes: BundleJson;
  readonly drops: BundleJson;
};

export const announcementTask = defineTask<News>('announcement');

/** Longer than any reveal. It is waited out only if the process that was showing the reveal has gone. */
const DELAY_MS = 30_000;

/** Drops of the catalog's rarest rarity are news. Where there is only one rarity, nothing is. */
export function announceTopDrops({ operation, player }: Decided<Opening>): Effect | undefined {
  const { guildId, userId, catalog, settings, now } = player;
  if (dropsChannelSetting.read(settings) === null) return undefined;
  const rarity = catalog.current.rarities.slice(1).at(-1);
  if (!rarity) return undefined;
  const drops = dropsOf(operation.outcome).filter((id) => catalog.get(id).rarity?.id === rarity.id);
  if (drops.isEmpty) return undefined;
  const payload = {
    rarity: { name: rarity.name, color: rarity.color },
    boxes: boxesOf(operation.outcome).toJSON(),
    drops: drops.toJSON(),
  };
  const key = `${userId}:${operation.number}`;
  return { tasks: [announcementTask({ guildId, userId, key, payload, dueAt: laterBy(now, DELAY_MS) })] };
}
