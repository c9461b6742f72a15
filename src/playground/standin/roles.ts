import { ApiError } from './errors.ts';
import type { Guild, Person } from './model.ts';
import { botRoleOf, memberPayload, userPayload } from './payloads.ts';
import type { Endpoint } from './rest.ts';

const MEMBER_ROLE = /^\/guilds\/(\d+)\/members\/(\d+)\/roles\/(\d+)$/;

/** Reading a member, and giving or taking a role under Discord's rules of hierarchy. */
export function roleEndpoints(guilds: readonly Guild[]): Endpoint[] {
  function memberAt(guildId: string, userId: string): { guild: Guild; person: Person } {
    const guild = guilds.find(({ id }) => id === guildId);
    if (!guild) throw new ApiError('unknownGuild');
    const person = guild.people.find(({ id }) => id === userId);
    if (!person) throw new ApiError('unknownMember');
    return { guild, person };
  }

  function rolesToChange(guildId: string, userId: string, roleId: string): string[] {
    const { guild, person } = memberAt(guildId, userId);
    const role = guild.roles.find(({ id }) => id === roleId);
    if (!role) throw new ApiError('unknownRole');
    const own = botRoleOf(guild);
    if (!own.managesRoles || role.managed || role.position >= own.position) throw new ApiError('missingPermissions');
    return person.roleIds;
  }

  return [
    {
      method: 'GET',
      path: /^\/guilds\/(\d+)\/members\/(\d+)$/,
      answer: (_call, guildId, userId) => memberPayload(memberAt(guildId, userId).person),
    },
    {
      method: 'GET',
      path: /^\/users\/(\d+)$/,
      answer(_call, userId) {
        const person = guilds
          .flatMap(({ people, formerPeople = [] }) => [...people, ...formerPeople])
          .find(({ id }) => id === userId);
        if (!person) throw new ApiError('unknownUser');
        return userPayload(person);
      },
    },
    {
      method: 'PUT',
      path: MEMBER_ROLE,
      answer(_call, guildId, userId, roleId): undefined {
        const held = rolesToChange(guildId, userId, roleId);
        if (!held.includes(roleId)) held.push(roleId);
      },
    },
    {
      method: 'DELETE',
      path: MEMBER_ROLE,
      answer(_call, guildId, userId, roleId): undefined {
        const held = rolesToChange(guildId, userId, roleId);
        if (held.includes(roleId)) held.splice(held.indexOf(roleId), 1);
      },
    },
  ];
}
