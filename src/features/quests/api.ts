import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { undoable } from '../../engine/game/hooks.ts';
import type { Actor } from '../../engine/game/player.ts';
import type { JsonObject } from '../../kernel/json.ts';
import {
  advanceQuests,
  decideQuestClaim,
  liveProgressOf,
  type QuestClaim,
  questOperation,
  questsOf,
  storedProgress,
} from './rules.ts';

export {
  advanceQuests,
  decideQuestClaim,
  finishedQuests,
  noQuestFinished,
  type QuestClaim,
  type QuestStanding,
  questOperation,
  questsOf,
} from './rules.ts';
export { endOf, hasQuests, PERIODS } from './schedule.ts';

/** `after` is the account's version when the button was drawn, so that a double click gets the same answer twice. */
export function claimQuests(game: Game, actor: Actor, after: number): Promise<Done<QuestClaim>> {
  return game.act(actor, { kind: questOperation, intent: `after-${after}`, decide: decideQuestClaim });
}

export const hooks: Hooks = {
  reactions: [advanceQuests],
  undoable: [undoable(questOperation)],
  keptState(player) {
    const claimed = liveProgressOf(player).filter(({ isClaimed }) => isClaimed);
    const kept = claimed.map(({ id, every, since }) => ({ id, every, since, count: 0, isClaimed: true }));
    return kept.length > 0 ? storedProgress.write(kept) : {};
  },
  exportData(player): JsonObject {
    const quests = questsOf(player).map(({ quest, progress, stage }) => ({
      id: quest.id,
      progress: stage === 'open' ? progress.count : quest.count,
      count: quest.count,
      claimed: stage === 'claimed',
    }));
    return quests.length > 0 ? { quests } : {};
  },
};
