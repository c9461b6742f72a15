import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ChannelType,
  type ChatInputCommandInteraction,
} from 'discord.js';
import type { Locale } from '../messages/locale.ts';
import type { Text } from '../messages/text.ts';
import type { Context } from './context.ts';
import { type Member, memberOf } from './member.ts';

export type GivenOptions = ChatInputCommandInteraction['options'];

export interface Suggestion {
  readonly name: Text;
  /** A number for an integer option, and otherwise text. */
  readonly value: string | number;
}

/** `sibling` gives what has been typed for another option of the command. */
export type Suggest = (
  typed: string,
  context: Context,
  sibling: (name: string) => string | undefined,
) => Promise<readonly Suggestion[]> | readonly Suggestion[];

/** One option of a command: how it is registered, and how its value is read. */
export interface Option<Value> {
  readonly description: Text;
  definition(name: string, description: string): APIApplicationCommandBasicOption;
  read(given: GivenOptions, name: string): Value;
  readonly suggest?: Suggest;
  /** Given the locales that the bot has. */
  choices?(locales: readonly Locale[]): readonly Suggestion[];
}

const LONGEST_TEXT = 200;

export function optional<Value>(option: Option<Value>): Option<Value | undefined> {
  return {
    ...option,
    definition: (name, description) => ({ ...option.definition(name, description), required: false }),
    read: (given, name) => (given.get(name) ? option.read(given, name) : undefined),
  };
}

/** Players can submit text that was never suggested, so the handler still has to check it. */
export function textOption(description: Text, suggest?: Suggest, longest: number = LONGEST_TEXT): Option<string> {
  return {
    description,
    definition: (name, description) => ({
      type: ApplicationCommandOptionType.String,
      name,
      description,
      required: true,
      max_length: longest,
      ...(suggest && { autocomplete: true }),
    }),
    read: (given, name) => given.getString(name, true),
    suggest,
  };
}

export function integerOption(description: Text, least: number, most: number, suggest?: Suggest): Option<number> {
  return {
    description,
    definition: (name, description) => ({
      type: ApplicationCommandOptionType.Integer,
      name,
      description,
      required: true,
      min_value: least,
      max_value: most,
      ...(suggest && { autocomplete: true }),
    }),
    read: (given, name) => given.getInteger(name, true),
    suggest,
  };
}

export function booleanOption(description: Text): Option<boolean> {
  return {
    description,
    definition: (name, description) => ({
      type: ApplicationCommandOptionType.Boolean,
      name,
      description,
      required: true,
    }),
    read: (given, name) => given.getBoolean(name, true),
  };
}

export function memberOption(description: Text): Option<Member> {
  return {
    description,
    definition: (name, description) => ({ type: ApplicationCommandOptionType.User, name, description, required: true }),
    read: (given, name) => memberOf(given.getUser(name, true), given.getMember(name)),
  };
}

/** Discord accepts nothing but one of the choices. Without `nameOf`, each is offered as its value. */
export function choiceOption<Value extends string>(
  description: Text,
  values: readonly Value[] | ((locales: readonly Locale[]) => readonly Value[]),
  nameOf: (value: Value) => Text = (value) => value,
): Option<Value> {
  return {
    description,
    definition: (name, description) => ({
      type: ApplicationCommandOptionType.String,
      name,
      description,
      required: true,
    }),
    choices: (locales) =>
      (typeof values === 'function' ? values(locales) : values).map((value) => ({ name: nameOf(value), value })),
    read: (given, name) => given.getString(name, true) as Value,
  };
}

/** Gives the role's id. */
export function roleOption(description: Text): Option<string> {
  return {
    description,
    definition: (name, description) => ({ type: ApplicationCommandOptionType.Role, name, description, required: true }),
    read: (given, name) => given.getRole(name, true).id,
  };
}

/** Gives the id of one of the server's channels that takes ordinary messages. */
export function channelOption(description: Text): Option<string> {
  return {
    description,
    definition: (name, description) => ({
      type: ApplicationCommandOptionType.Channel,
      name,
      description,
      required: true,
      channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
    }),
    read: (given, name) => given.getChannel(name, true).id,
  };
}

export interface Attachment {
  readonly name: string;
  /** Signed, and soon to expire. */
  readonly url: string;
  readonly size: number;
}

export function attachmentOption(description: Text): Option<Attachment> {
  return {
    description,
    definition: (name, description) => ({
      type: ApplicationCommandOptionType.Attachment,
      name,
      description,
      required: true,
    }),
    read: (given, name) => given.getAttachment(name, true),
  };
}
