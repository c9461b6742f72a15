import type { Hooks } from '../../engine/game/hooks.ts';
import { storedLimitCounts } from '../../engine/stock/allowance.ts';

export const hooks: Hooks = {
  keptState: (player) => storedLimitCounts.write(storedLimitCounts.read(player.state)),
  exportData: (player) => ({ boughtUnderLimits: storedLimitCounts.read(player.state) }),
};
