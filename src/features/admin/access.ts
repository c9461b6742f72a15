import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { adminRoleSetting, type Rights } from './settings/rules.ts';

export const notAdmin = defineRefusal('not-admin');

/** The rest of the api takes its actor for an admin, so ask this first. */
export async function isAdmin(game: Game, actor: Actor, { managesServer }: Rights): Promise<boolean> {
  if (managesServer) return true;
  const role = adminRoleSetting.read(await game.knownSettings.read(actor.guildId));
  return role !== null && actor.roleIds.includes(role);
}

export async function requireAdmin(game: Game, actor: Actor, rights: Rights): Promise<void> {
  if (!(await isAdmin(game, actor, rights))) throw notAdmin();
}
