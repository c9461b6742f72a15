import { ComponentType, InteractionType } from 'discord.js';
import type { Exchange } from './exchange.ts';
import { FILE_LIMIT_BYTES, type Messages } from './messages.ts';
import type { ModalInput } from './model.ts';
import {
  type CommandGesture,
  filledIn,
  type Gesture,
  type Guild,
  INPUT,
  OPTION,
  type OptionValue,
  type RunnableCommand,
} from './model.ts';
import {
  BOT,
  botPermissionsIn,
  channelPayload,
  memberPayload,
  messagePayload,
  rolePayload,
  userPayload,
} from './payloads.ts';

type Resolved = Record<'users' | 'members' | 'roles' | 'channels' | 'attachments', Record<string, object>>;

/** The INTERACTION_CREATE event for a gesture. */
export function interactionPayload(
  exchange: Exchange,
  commands: readonly RunnableCommand[],
  messages: Messages,
): object {
  const { id, token, guild, person, gesture } = exchange;
  const common = {
    id,
    token,
    version: 1,
    application_id: BOT.id,
    guild_id: guild.id,
    channel: channelPayload(guild.channels[0], guild),
    member: memberPayload(person),
    app_permissions: botPermissionsIn(guild.channels[0]),
    attachment_size_limit: FILE_LIMIT_BYTES,
    locale: person.locale ?? 'en-US',
    guild_locale: guild.locale ?? 'en-US',
    entitlements: [],
    authorizing_integration_owners: { 0: guild.id },
  };
  if (gesture.type === 'command') {
    const type = gesture.focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand;
    return { ...common, type, data: commandData(gesture, guild, commands, messages) };
  }
  const origin = { ...common, message: gesture.message && messagePayload(gesture.message) };
  if (gesture.type === 'press') {
    return { ...origin, type: InteractionType.MessageComponent, data: pressData(gesture, guild) };
  }
  return { ...origin, type: InteractionType.ModalSubmit, data: submitData(gesture, guild, messages) };
}

function submitData(
  { customId, inputs, form }: Extract<Gesture, { type: 'submit' }>,
  guild: Guild,
  messages: Messages,
): object {
  const resolved: Pick<Resolved, 'roles' | 'attachments'> = { roles: {}, attachments: {} };

  function entered(input: ModalInput): object {
    const value = inputs[input.custom_id] ?? filledIn(input);
    if (input.type === INPUT.text) return { value };
    if (value === '') return { values: [] };
    if (typeof value === 'object') {
      const attachment = messages.upload({ name: value.name, bytes: Buffer.from(value.base64, 'base64') });
      resolved.attachments[attachment.id] = attachment;
      return { values: [attachment.id] };
    }
    if (input.type === INPUT.role) resolved.roles[value] = rolePayload(chosen(guild.roles, value));
    return { values: [value] };
  }

  const shown: ModalInput[] =
    form?.components.map(({ component }) => component) ??
    Object.keys(inputs).map((custom_id) => ({ type: INPUT.text, custom_id }));
  const components = shown.map((input) => ({
    type: ComponentType.Label,
    component: { type: input.type, custom_id: input.custom_id, ...entered(input) },
  }));
  return { custom_id: customId, components, resolved };
}

function pressData({ message, customId, picked }: Extract<Gesture, { type: 'press' }>, guild: Guild): object {
  if (picked === undefined) return { custom_id: customId, component_type: ComponentType.Button };
  const data = { custom_id: customId, values: [picked] };
  const select = message.components.flatMap((row) => row.components).find((each) => each.custom_id === customId);
  if (select?.type !== 5) return { ...data, component_type: ComponentType.StringSelect };
  const person = chosen([...guild.people, BOT], picked);
  const resolved = { users: { [picked]: userPayload(person) }, members: { [picked]: memberPayload(person) } };
  return { ...data, component_type: ComponentType.UserSelect, resolved };
}

function commandData(
  gesture: CommandGesture,
  guild: Guild,
  commands: readonly RunnableCommand[],
  messages: Messages,
): object {
  const command = commands.find(({ path }) => path === gesture.path);
  if (!command) throw new Error(`There is no command /${gesture.path}`);
  const resolved: Resolved = { users: {}, members: {}, roles: {}, channels: {}, attachments: {} };

  function resolve(type: number, value: OptionValue): OptionValue {
    if (typeof value === 'object') {
      const attachment = messages.upload({ name: value.name, bytes: Buffer.from(value.base64, 'base64') });
      resolved.attachments[attachment.id] = attachment;
      return attachment.id;
    }
    if (type === OPTION.user) {
      const person = chosen([...guild.people, BOT], value);
      resolved.users[person.id] = userPayload(person);
      resolved.members[person.id] = memberPayload(person);
    }
    if (type === OPTION.role) resolved.roles[String(value)] = rolePayload(chosen(guild.roles, value));
    if (type === OPTION.channel)
      resolved.channels[String(value)] = channelPayload(chosen(guild.channels, value), guild);
    return value;
  }

  const options = Object.entries(gesture.options).map(([name, value]) => {
    const type = command.options.find((option) => option.name === name)?.type;
    if (type === undefined) throw new Error(`/${gesture.path} has no option '${name}'`);
    return { name, type, value: resolve(type, value), focused: name === gesture.focused || undefined };
  });
  const [name, subcommand] = gesture.path.split(' ');
  const nested = subcommand ? [{ type: OPTION.subcommand, name: subcommand, options }] : options;
  return { id: BOT.id, type: 1, name, options: nested, resolved };
}

function chosen<T extends { id: string }>(among: readonly T[], id: OptionValue): T {
  const found = among.find((each) => each.id === id);
  if (!found) throw new Error(`This server has nothing with the id ${id}`);
  return found;
}
