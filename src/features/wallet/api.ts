import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import type { Actor } from '../../engine/game/player.ts';
import { isOverEverywhere } from '../../kernel/calendar.ts';
import { type DailyClaim, dailyOperation, decideDaily, lastClaimOf, nextDailyAt, storedDaily } from './rules.ts';

export {
  alreadyClaimed,
  currenciesOf,
  type DailyClaim,
  dailyNeedsRole,
  dailyOperation,
  decideDaily,
  hasDaily,
  isDailyReady,
  nextDailyAt,
  nextStreakReward,
  noDaily,
} from './rules.ts';
export { sourcesOf } from './sources.ts';

export function claimDaily(game: Game, actor: Actor): Promise<Done<DailyClaim>> {
  return game.act(actor, { kind: dailyOperation, decide: (player) => decideDaily(player, actor.roleIds) });
}

export const hooks: Hooks = {
  undoable: [undoable(dailyOperation)],
  keptState(player) {
    const last = lastClaimOf(player);
    return last && !isOverEverywhere(last.day, player.now) ? storedDaily.write({ day: last.day, streak: 0 }) : {};
  },
  exportData(player) {
    const last = lastClaimOf(player);
    return { daily: last && { streak: last.streak, next: nextDailyAt(player).toISOString() } };
  },
};
