import type { APIGuildMember, GuildMember, User } from 'discord.js';

export interface Member {
  readonly id: string;
  /** As the server shows it. */
  readonly name: string;
  readonly isBot: boolean;
  /** When they last joined the server. `undefined` for someone who is not in it, or is only a guest. */
  readonly joinedAt: Date | undefined;
}

/** discord.js gives its own class when it has the server cached, and Discord's data otherwise. */
export function memberOf(user: User, member?: GuildMember | Pick<APIGuildMember, 'nick' | 'joined_at'> | null): Member {
  const [nickname, joined] =
    member && 'nickname' in member ? [member.nickname, member.joinedTimestamp] : [member?.nick, member?.joined_at];
  return {
    id: user.id,
    name: nickname ?? user.displayName,
    isBot: user.bot,
    joinedAt: joined ? new Date(joined) : undefined,
  };
}
