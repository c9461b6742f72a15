import { ChannelType, MessageFlags, PermissionFlagsBits as Permission } from 'discord.js';
import type { Channel, Guild, Message, Person, Role } from './model.ts';

// The stand-in's things in the shapes that Discord sends, with only the keys that discord.js reads.

export const BOT: Person = { id: '100000000000000001', name: 'Ravenbox', isBot: true, roleIds: [] };

const EVERYONE =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.UseExternalEmojis;

/** The role that Discord makes for an invited bot. A server changes it by listing one with the same id. */
export const BOT_ROLE: Role = {
  id: '100000000000000002',
  name: BOT.name,
  position: 100,
  managed: true,
  managesRoles: true,
};

export function botRoleOf(guild: Guild): Role {
  return guild.roles.find(({ id }) => id === BOT_ROLE.id) ?? BOT_ROLE;
}

export function permissionsOf(person: Person): string {
  return String(person.managesServer ? EVERYONE | Permission.ManageGuild : EVERYONE);
}

export function botPermissionsIn({ isReadOnly }: Channel): string {
  return String(isReadOnly ? EVERYONE & ~Permission.SendMessages : EVERYONE);
}

export function userPayload({ id, name, isBot }: Person): object {
  return { id, username: name, global_name: name, discriminator: '0', avatar: null, bot: isBot ?? false };
}

export function memberPayload(person: Person): object {
  const joined = { joined_at: person.joinedAt ?? '2024-01-01T00:00:00.000Z', flags: 0 };
  return { ...joined, user: userPayload(person), roles: person.roleIds, permissions: permissionsOf(person) };
}

export function permissionsGivenBy({ managesRoles }: Role): string {
  return String(managesRoles ? EVERYONE | Permission.ManageRoles : EVERYONE);
}

export function rolePayload(role: Role): object {
  const { id, name, position, managed = false } = role;
  return { id, name, position, permissions: permissionsGivenBy(role), managed, flags: 0 };
}

export function channelPayload(channel: Channel, guild: Guild): object {
  return { ...channel, type: ChannelType.GuildText, guild_id: guild.id };
}

export function guildPayload(guild: Guild): object {
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    preferred_locale: guild.locale ?? 'en-US',
    channels: guild.channels.map((channel) => channelPayload(channel, guild)),
    roles: [{ id: guild.id, name: '@everyone', position: 0 }, ...new Set([...guild.roles, botRoleOf(guild)])].map(
      rolePayload,
    ),
    members: [memberPayload({ ...BOT, roleIds: [BOT_ROLE.id] })],
  };
}

export function messagePayload(message: Message): object {
  const { id, content, embeds, components, attachments } = message;
  return {
    id,
    type: 0,
    channel_id: message.channelId,
    author: userPayload(BOT),
    timestamp: message.sentAt,
    edited_timestamp: message.editedAt ?? null,
    flags: message.onlyFor ? MessageFlags.Ephemeral : 0,
    content,
    embeds,
    components,
    attachments,
  };
}

/** A person's message, as a bot with no privileged intent hears of it: without its text. */
export function chatPayload(message: Message, guild: Guild, person: Person): object {
  const { user: _user, permissions: _permissions, ...member } = memberPayload(person) as Record<string, unknown>;
  return { ...messagePayload(message), guild_id: guild.id, author: userPayload(person), member, content: '' };
}
