import type { Hooks } from '../../engine/game/hooks.ts';
import { forgetCounts } from './service.ts';

export const hooks: Hooks = {
  forgetCached: forgetCounts,
};
