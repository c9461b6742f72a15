import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  DiscordAPIError,
  type Interaction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import { Refusal } from '../core/refusal.ts';
import { outdated } from '../game/refusals.ts';
import type { Command } from './command.ts';
import { type Context, contextOf, type Services } from './context.ts';
import { decodeCustomId } from './custom-id.ts';
import type { Entered, Explanation, Handler } from './feature.ts';
import { DISCORD } from './limits.ts';
import { memberOf } from './member.ts';
import { notYours } from './refusals.ts';
import { type Answerable, DEFER_AFTER_MS, Responder } from './responder.ts';
import type { Answer, Screen } from './screen.ts';
import { clip } from './text.ts';

/** Finds the handler for each interaction, and turns whatever it returns or throws into an answer. */
export class Router {
  readonly #services: Services;
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #handlers: ReadonlyMap<string, Handler>;
  readonly #explanations: ReadonlyMap<string, Explanation>;

  constructor(services: Services) {
    const { features } = services;
    this.#services = services;
    this.#commands = indexed(
      features.flatMap((each) => each.commands ?? []),
      (command) => command.path,
    );
    this.#handlers = indexed(
      features.flatMap((each) => each.handlers ?? []),
      (handler) => handler.route.name,
    );
    this.#explanations = indexed(
      features.flatMap((each) => each.explanations ?? []),
      ({ code }) => code,
    );
  }

  /** Never rejects. */
  async route(interaction: Interaction): Promise<void> {
    // Commands are registered for servers only.
    if (!interaction.inGuild()) return;
    const context = contextOf(this.#services, interaction);
    try {
      if (interaction.isAutocomplete()) await this.#suggest(interaction, context);
      else if (!interaction.isContextMenuCommand() && !interaction.isPrimaryEntryPointCommand()) {
        await this.#answer(interaction, context);
      }
    } catch (error) {
      // The gateway can deliver an interaction twice, and only one of the answers is taken.
      const isRepeat = hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
      context.log[isRepeat ? 'debug' : 'warn'](
        { err: error, reference: interaction.id },
        'An answer was not delivered',
      );
    }
  }

  async #answer(interaction: Answerable, context: Context): Promise<void> {
    const isCommand = interaction.isChatInputCommand();
    const responder = new Responder(
      interaction,
      () => context.stage.isCrowded,
      isCommand ? this.#commandOf(interaction)?.audience : undefined,
    );
    const answer = await (isCommand ? this.#runCommand(interaction, context) : this.#runHandler(interaction, context))
      .catch((error: unknown) => this.#explain(error, context))
      .catch((error: unknown) => failure(error, context));
    await responder.send(answer).catch((error: unknown) => {
      // When it is the message that Discord objects to, a plainer one can still get through.
      const { InvalidFormBodyOrContentType, MessageWasBlockedByAutomaticModeration } = RESTJSONErrorCodes;
      if (!hasCode(error, InvalidFormBodyOrContentType, MessageWasBlockedByAutomaticModeration)) throw error;
      return responder.send(failure(error, context));
    });
    await responder.followThrough().catch((error: unknown) => {
      context.log.warn({ err: error, reference: interaction.id }, 'What follows an answer failed');
    });
  }

  async #runCommand(interaction: ChatInputCommandInteraction, context: Context): Promise<Answer> {
    const command = this.#commandOf(interaction);
    if (!command) throw outdated();
    return command.run(context, interaction.options);
  }

  async #runHandler(
    interaction: MessageComponentInteraction | ModalSubmitInteraction,
    context: Context,
  ): Promise<Answer> {
    const id = decodeCustomId(interaction.customId);
    const handler = id && this.#handlers.get(id.route);
    const args = id && handler?.route.read(id.values);
    if (!id || !handler || !args) throw outdated();
    if (!handler.route.open && id.ownerId !== context.actor.userId) throw notYours();
    return handler.run(context, args, enteredIn(interaction));
  }

  async #explain(error: unknown, context: Context): Promise<Screen> {
    const explanation = error instanceof Refusal && this.#explanations.get(error.code);
    if (!explanation) throw error;
    return { placement: 'new', ...(await explanation.screen(error.facts, context)), audience: 'player' };
  }

  async #suggest(interaction: AutocompleteInteraction, context: Context): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const sibling = (other: string): string | undefined => interaction.options.get(other)?.value?.toString();
    // Suggestions cannot be deferred, so slow ones give way to an empty list.
    let timer: NodeJS.Timeout | undefined;
    const suggestions = await Promise.race([
      this.#commandOf(interaction)?.options[name]?.suggest?.(value, context, sibling) ?? [],
      new Promise<[]>((resolve) => {
        timer = setTimeout(resolve, DEFER_AFTER_MS, []);
      }),
    ]).finally(() => clearTimeout(timer));
    await interaction.respond(
      suggestions.slice(0, DISCORD.choices).map((each) => ({ ...each, name: clip(each.name, DISCORD.optionText) })),
    );
  }

  #commandOf({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): Command | undefined {
    const subcommand = options.getSubcommand(false);
    return this.#commands.get(subcommand ? `${commandName} ${subcommand}` : commandName);
  }
}

function indexed<T>(values: readonly T[], keyOf: (value: T) => string): Map<string, T> {
  const index = new Map<string, T>();
  for (const value of values) {
    if (index.has(keyOf(value))) throw new Error(`Two features claim '${keyOf(value)}'`);
    index.set(keyOf(value), value);
  }
  return index;
}

function enteredIn(interaction: MessageComponentInteraction | ModalSubmitInteraction): Entered {
  const fields = interaction.isModalSubmit() ? [...interaction.fields.fields.values()] : [];
  const texts = fields.filter((field) => field.type === ComponentType.TextInput);
  const members = interaction.isUserSelectMenu()
    ? interaction.users.map((user) => memberOf(user, interaction.members.get(user.id)))
    : [];
  return {
    member: members[0],
    picked: (interaction.isAnySelectMenu() && interaction.values[0]) || '',
    inputs: Object.fromEntries(texts.map((field) => [field.customId, field.value])),
  };
}

function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

function failure(error: unknown, { log, actor }: Context): Screen {
  log.error({ err: error, reference: actor.requestId, guild: actor.guildId }, 'An interaction failed');
  const description =
    'Something went wrong on our side. An action happens wholly or not at all, and /history shows which. ' +
    `If it keeps happening, give the bot's host this reference: \`${actor.requestId}\``;
  return { embeds: [{ description, color: 0xef4444 }], placement: 'new' };
}
