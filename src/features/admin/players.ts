import type { Action, Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import type { Json } from '../../kernel/json.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { recordAdminAction } from './record.ts';
import type { ActionDetails } from './tables.ts';

export const notAPerson = defineRefusal('not-a-person');
export const neverPlayed = defineRefusal<{ userId: string }>('never-played');

/** Whom an admin has chosen. */
export interface User {
  readonly id: string;
  readonly isBot?: boolean;
}

export function requirePerson({ isBot }: User): void {
  if (isBot) throw notAPerson();
}

/** A member of the admin's own server. Every lookup starts from the admin's server id, and never from typed text. */
export async function playerFor(game: Game, { guildId }: Actor, userId: string): Promise<Player> {
  const player = await game.findPlayer({ guildId, userId });
  if (!player) throw neverPlayed({ userId });
  return player;
}

/** Runs an action on another member's account, and records it in the same transaction. */
export async function actOn<Outcome extends Json>(
  game: Game,
  admin: Actor,
  userId: string,
  action: Action<Outcome>,
  detailsOf: (outcome: Outcome, operation: number) => ActionDetails,
): Promise<Done<Outcome>> {
  return game.act(
    { ...admin, userId, roleIds: [] },
    {
      ...action,
      async decide(player) {
        const decision = await action.decide(player);
        const details = detailsOf(decision.outcome, player.version + 1);
        return {
          ...decision,
          writes: [...(decision.writes ?? []), (tx) => recordAdminAction(game, tx, admin, details, player.now)],
        };
      },
    },
  );
}
