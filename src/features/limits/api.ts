import type { Hooks } from '../../engine/game/hooks.ts';
import { keptLimits } from './rules.ts';

export const hooks: Hooks = {
  keptState: keptLimits,
};
