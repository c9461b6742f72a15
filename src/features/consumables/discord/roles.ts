import { type APIGuildMember, DiscordAPIError, PermissionFlagsBits, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Services } from '../../../discord/context.ts';
import { type GrantKey, type Obstacle, type Roles, rolesUnreachable, type Verdict } from '../api.ts';
import { say } from '../messages.ts';

const TIMEOUT_MS = 15_000;

export function discordRoles({ client, log, serverLocale: locale }: Services): Roles {
  function warn(error: unknown, { guildId, userId, roleId }: GrantKey, message: string): void {
    log.warn({ err: error, guild: guildId, user: userId, role: roleId }, message);
  }

  async function change(method: 'put' | 'delete', key: GrantKey, reason: string): Promise<Verdict> {
    const route = Routes.guildMemberRole(key.guildId, key.userId, key.roleId);
    try {
      await client.rest[method](route, { reason, signal: AbortSignal.timeout(TIMEOUT_MS) });
      return 'done';
    } catch (error) {
      const verdict = verdictOf(error);
      if (verdict === 'forbidden' || verdict === 'unanswered') warn(error, key, 'A role could not be changed');
      return verdict;
    }
  }

  return {
    give: (key) => change('put', key, locale.plain(say.givingReason())),
    take: (key) => change('delete', key, locale.plain(say.takingReason())),

    async holds(key): Promise<boolean> {
      try {
        const route = Routes.guildMember(key.guildId, key.userId);
        const member = (await client.rest.get(route, { signal: AbortSignal.timeout(TIMEOUT_MS) })) as APIGuildMember;
        return member.roles.includes(key.roleId);
      } catch (error) {
        warn(error, key, "A member's roles could not be read");
        throw rolesUnreachable();
      }
    },

    /** From what the gateway has told the bot. Where that is nothing, Discord's own answer decides. */
    obstacleTo({ guildId, roleId }): Obstacle | undefined {
      const guild = client.guilds.cache.get(guildId);
      const me = guild?.available && guild.members.me;
      if (!me) return undefined;
      const role = guild.roles.cache.get(roleId);
      if (!role) return 'no-role';
      if (role.managed || role.id === guildId) return 'managed';
      if (!me.permissions.has(PermissionFlagsBits.ManageRoles)) return 'no-permission';
      return role.editable ? undefined : 'above-bot';
    },
  };
}

function verdictOf(error: unknown): Verdict {
  if (!(error instanceof DiscordAPIError)) return 'unanswered';
  if (error.code === RESTJSONErrorCodes.UnknownRole) return 'no-role';
  if (error.code === RESTJSONErrorCodes.UnknownMember) return 'no-member';
  return error.status === 403 ? 'forbidden' : 'unanswered';
}
