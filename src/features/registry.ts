import type { Feature } from '../discord/feature.ts';
import type { Hooks } from '../engine/game/hooks.ts';

// Each side is loaded only when it is asked for, so the game can run without discord.js.
type Sides = readonly [api: () => Promise<object & { hooks?: Hooks }>, discord: () => Promise<{ feature: Feature }>];

/** In the order in which `/help` lists their commands. */
const FEATURES: readonly Sides[] = [
  [() => import('./player/api.ts'), () => import('./player/discord.ts')],
  [() => import('./shop/api.ts'), () => import('./shop/discord/index.ts')],
  [() => import('./cart/api.ts'), () => import('./cart/discord/index.ts')],
  [() => import('./opening/api.ts'), () => import('./opening/discord/index.ts')],
  [() => import('./announcements/api.ts'), () => import('./announcements/discord.ts')],
  [() => import('./inventory/api.ts'), () => import('./inventory/discord/index.ts')],
  [() => import('./collection/api.ts'), () => import('./collection/discord/index.ts')],
  [() => import('./trade/api.ts'), () => import('./trade/discord/index.ts')],
  [() => import('./wishes/api.ts'), () => import('./wishes/discord/index.ts')],
  [() => import('./market/api.ts'), () => import('./market/discord/index.ts')],
  [() => import('./compare/api.ts'), () => import('./compare/discord/index.ts')],
  [() => import('./wallet/api.ts'), () => import('./wallet/discord/index.ts')],
  [() => import('./quests/api.ts'), () => import('./quests/discord/index.ts')],
  [() => import('./topup/api.ts'), () => import('./topup/discord/index.ts')],
  [() => import('./deal/api.ts'), () => import('./deal/discord/index.ts')],
  [() => import('./odds/api.ts'), () => import('./odds/discord/index.ts')],
  [() => import('./fairness/api.ts'), () => import('./fairness/discord/index.ts')],
  [() => import('./sets/api.ts'), () => import('./sets/discord/index.ts')],
  [() => import('./crafting/api.ts'), () => import('./crafting/discord/index.ts')],
  [() => import('./consumables/api.ts'), () => import('./consumables/discord/index.ts')],
  [() => import('./selling/api.ts'), () => import('./selling/discord/index.ts')],
  [() => import('./discarding/api.ts'), () => import('./discarding/discord.ts')],
  [() => import('./leaderboard/api.ts'), () => import('./leaderboard/discord/index.ts')],
  [() => import('./history/api.ts'), () => import('./history/discord.ts')],
  [() => import('./limits/api.ts'), () => import('./limits/discord/index.ts')],
  [() => import('./privacy/api.ts'), () => import('./privacy/discord/index.ts')],
  [() => import('./help/api.ts'), () => import('./help/discord.ts')],
  [() => import('./forms/api.ts'), () => import('./forms/discord/index.ts')],
  [() => import('./editing/api.ts'), () => import('./editing/discord/index.ts')],
  [() => import('./importing/api.ts'), () => import('./importing/discord/index.ts')],
  [() => import('./reseed/api.ts'), () => import('./reseed/discord/index.ts')],
  [() => import('./balances/api.ts'), () => import('./balances/discord/index.ts')],
  [() => import('./art/api.ts'), () => import('./art/discord.ts')],
  [() => import('./gifts/api.ts'), () => import('./gifts/discord/index.ts')],
  [() => import('./spawns/api.ts'), () => import('./spawns/discord/index.ts')],
  [() => import('./chat/api.ts'), () => import('./chat/discord.ts')],
  [() => import('./panel/api.ts'), () => import('./panel/discord.ts')],
  [() => import('./admin/api.ts'), () => import('./admin/discord/index.ts')],
];

/** What a `Game` needs of the features. */
export async function loadHooks(): Promise<Hooks[]> {
  return Promise.all(FEATURES.map(async ([api]) => (await api()).hooks ?? {}));
}

/** What the bot needs of them. */
export async function loadFeatures(): Promise<Feature[]> {
  return Promise.all(FEATURES.map(async ([, discord]) => (await discord()).feature));
}
