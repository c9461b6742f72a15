import type { Hooks } from '../../engine/game/hooks.ts';
import { appliedCatalogs } from './stored.ts';

export const hooks: Hooks = {
  personalTables: [appliedCatalogs],
};
