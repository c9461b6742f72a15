import type { Client, Interaction, PermissionsBitField } from 'discord.js';
import type { Logger } from 'pino';
import type { Game } from '../engine/game/game.ts';
import type { Actor } from '../engine/game/player.ts';
import type { Text } from '../messages/text.ts';
import type { Animations } from './animations.ts';
import type { AsideSource, CardAsideSource } from './asides.ts';
import { shownForMs } from './client/early-press.ts';
import type { Members } from './client/members.ts';
import type { HelpPlace } from './help-place.ts';
import type { Locales, Readers } from './locales.ts';
import { type Member, memberOf } from './member.ts';
import type { OperationView } from './operation-view.ts';

/** What a feature may know of all the others. */
export interface Overview {
  readonly commands: readonly { readonly path: string; readonly description: Text }[];
  /** Each name that follows the slash, with its place in `/help`. */
  readonly topLevel: readonly { readonly name: string; readonly help?: HelpPlace }[];
  /** Discord's id for each name that follows the slash. */
  readonly commandIds: ReadonlyMap<string, string>;
  /** By kind of operation. */
  readonly operationViews: ReadonlyMap<string, OperationView>;
  /** For `withAsides`. */
  readonly asides: readonly AsideSource[];
  /** For `withCardAsides`. */
  readonly cardAsides: readonly CardAsideSource[];
  /** The paths of the commands in the feature that handles a route. */
  commandsBeside(route: string): string[];
}

/** What lasts as long as the bot does, and the locales of whoever is being served. */
export interface Services extends Readers {
  readonly game: Game;
  readonly overview: Overview;
  readonly locales: Locales;
  readonly client: Client;
  readonly members: Members;
  readonly animations: Animations;
  readonly log: Logger;
}

/** What a handler is given: the services, and who is asking. */
export interface Context extends Services {
  readonly actor: Actor;
  readonly channelId: string | null;
  /** As the server shows it. */
  readonly playerName: string;
  readonly joinedAt: Member['joinedAt'];
  readonly permissions: Readonly<PermissionsBitField>;
  /** In this channel, with its overrides. */
  readonly botPermissions: Readonly<PermissionsBitField>;
  /** How long the pressed message had been showing since it was redrawn. Otherwise infinite. */
  readonly shownForMs: number;
  /** Says how far a slow command has come, until its answer replaces that. It may be called at any rate. */
  showProgress(text: Text): void;
  /** Follows the server's `language`. The router has called it, so only a change of that setting needs to. */
  chooseLocales(): Promise<void>;
}

export function contextOf(services: Services, interaction: Interaction<'raw' | 'cached'>): Context {
  const { member, user } = interaction;
  const { name, joinedAt } = memberOf(user, member);
  services.members.note({ guildId: interaction.guildId, userId: user.id }, name);
  const adopt = (readers: Readers): Context =>
    Object.assign(context, readers, { actor: { ...context.actor, decimalMark: readers.locale.decimalMark } });
  const context: Context = {
    actor: {
      guildId: interaction.guildId,
      userId: user.id,
      requestId: interaction.id,
      originId: ('message' in interaction && interaction.message?.id) || interaction.id,
      roleIds: roleIdsOf(member),
    },
    channelId: interaction.channelId,
    playerName: name,
    joinedAt,
    permissions: interaction.memberPermissions,
    botPermissions: interaction.appPermissions,
    shownForMs: shownForMs(interaction),
    showProgress: () => {},
    chooseLocales: async () => void adopt(await services.locales.of(interaction.guildId, interaction.locale)),
    ...services,
  };
  // For a refusal that comes before the setting is known.
  return adopt(services.locales.reported(interaction.guildId, interaction.locale));
}

/** `member.roles` leaves out any role that is not cached, so the ids are read as Discord sent them. */
function roleIdsOf(member: Interaction<'raw' | 'cached'>['member']): string[] {
  return Array.isArray(member.roles) ? member.roles : (member as unknown as { _roles: string[] })._roles;
}

/** For a view that measures or draws words that the whole channel will see. */
export function inChannel<Given extends Readers>(context: Given): Given {
  return { ...context, locale: context.serverLocale };
}
