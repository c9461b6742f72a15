import { DAYS_IN } from '../../catalog/compile/quests.ts';
import type { Period, Quest } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import type { Decided, Effect } from '../../engine/game/reactions.ts';
import type { Fallback } from '../../engine/game/receiving.ts';
import { receive } from '../../engine/game/receiving.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { Bundle } from '../../kernel/bundle.ts';
import type { Day } from '../../kernel/calendar.ts';
import { isOverEverywhere, latestBelievableDay } from '../../kernel/calendar.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { stepsIn } from './deeds.ts';
import { type Running, runningQuests } from './schedule.ts';

/** How far a player has come with one quest, in the period that began on `since`. */
type Progress = {
  readonly id: string;
  readonly every: Period;
  readonly since: Day;
  readonly count: number;
  /** The number of the operation that finished it. */
  readonly finishedBy?: number;
  readonly isClaimed?: boolean;
};

export type QuestClaim = {
  /** Each with its name of the time, if it had one, since a quest may leave the catalog. */
  readonly quests: readonly { readonly id: string; readonly name?: string }[];
  /** All that was received. */
  readonly reward: BundleJson;
  readonly fallbacks: readonly Fallback[];
};

export interface QuestStanding {
  readonly quest: Quest;
  readonly progress: Progress;
  readonly stage: 'open' | 'finished' | 'claimed';
}

export const questOperation = defineOperation<QuestClaim>('quest', 'none');

export const storedProgress = defineStored<readonly Progress[]>('quests', []);

export const noQuestFinished = defineRefusal('no-quest-finished');

export function questsOf(player: Player): QuestStanding[] {
  return runningQuests(player).map((running) => standingIn(player, running));
}

/**
 * Progress from a later period counts too, or moving the server's time zone west would pay a quest again.
 * What a wrong clock put in the future does not.
 */
function standingIn({ state, now }: Player, { quest, since }: Running): QuestStanding {
  const { id, every } = quest;
  const progress = storedProgress
    .read(state)
    .find(
      (each) => each.id === id && each.every === every && each.since >= since && each.since <= latestBelievableDay(now),
    ) ?? { id, every, since, count: 0 };
  return {
    quest,
    progress,
    stage: progress.isClaimed ? 'claimed' : progress.count >= quest.count ? 'finished' : 'open',
  };
}

/** What a change of time zone could still bring back. */
export function liveProgressOf({ state, now }: Player): Progress[] {
  const stored = storedProgress.read(state);
  return stored.filter(({ every, since }) => !isOverEverywhere(since + DAYS_IN[every] - 1, now));
}

function withProgress(player: Player, changed: readonly Progress[]): JsonObject {
  const others = liveProgressOf(player).filter(({ id }) => !changed.some((each) => each.id === id));
  return storedProgress.write([...others, ...changed]);
}

/** The reaction to every action. */
export function advanceQuests({ operation, player }: Decided): Effect | undefined {
  const advanced = questsOf(player).flatMap(({ quest, progress, stage }): Progress | [] => {
    const steps = stage === 'open' ? stepsIn(operation, quest, player.catalog) : 0;
    if (steps === 0) return [];
    const count = Math.min(quest.count, progress.count + steps);
    return { ...progress, count, ...(count === quest.count && { finishedBy: operation.number }) };
  });
  return advanced.length > 0 ? { state: withProgress(player, advanced) } : undefined;
}

export function finishedQuests(player: Player): QuestStanding[] {
  return questsOf(player).filter(({ stage }) => stage === 'finished');
}

/** Pays every finished quest. */
export function decideQuestClaim(player: Player): Decision<QuestClaim> {
  const finished = finishedQuests(player);
  if (finished.length === 0) throw noQuestFinished();
  const { gain, fallbacks } = receive(player, Bundle.sum(finished.map(({ quest }) => quest.reward)));
  return {
    gain,
    state: withProgress(
      player,
      finished.map(({ progress }) => ({ ...progress, isClaimed: true })),
    ),
    outcome: { quests: finished.map(({ quest: { id, name } }) => ({ id, name })), reward: gain.toJSON(), fallbacks },
  };
}
