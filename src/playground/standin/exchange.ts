import { randomUUID } from 'node:crypto';
import { InteractionResponseType as Callback, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { ApiError, accepted } from './errors.ts';
import type { File, Messages } from './messages.ts';
import type { Gesture, Guild, Message, Modal, Person, Suggestion } from './model.ts';
import { type MessageChange, messageChange, modal, suggestions } from './rules/message.ts';
import { snowflake } from './snowflake.ts';

export const ACKNOWLEDGE_WITHIN_MS = 3_000;
export const TOKEN_LIFE_MS = 15 * 60_000;

const callback = z.object({ type: z.enum(Callback), data: z.unknown().optional() });

/** One interaction, from the person's gesture to the bot's last edit, under Discord's rules for answering it. */
export class Exchange {
  readonly id: string;
  readonly token: string = randomUUID();
  readonly guild: Guild;
  readonly person: Person;
  readonly gesture: Gesture;
  /** Resolves to false when the deadline passes in silence. */
  readonly acknowledged: Promise<boolean>;
  /** Every message that the answer posted or edited, in that order. */
  readonly messageIds = new Set<string>();
  modal: Modal | undefined;
  suggestions: readonly Suggestion[] | undefined;

  readonly #messages: Messages;
  readonly #deadlineMs: number;
  readonly #startedAt = Date.now();
  #isAcknowledged = false;
  #onAcknowledged: () => void = () => {};
  #originalId: string | undefined;

  constructor(
    messages: Messages,
    guild: Guild,
    person: Person,
    gesture: Gesture,
    deadlineMs = ACKNOWLEDGE_WITHIN_MS,
    id = snowflake(),
  ) {
    this.id = id;
    this.#deadlineMs = deadlineMs;
    this.#messages = messages;
    this.guild = guild;
    this.person = person;
    this.gesture = gesture;
    this.acknowledged = new Promise((resolve) => {
      const timer = setTimeout(resolve, deadlineMs, false).unref();
      this.#onAcknowledged = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  acknowledge(body: unknown, files: readonly File[]): void {
    if (this.#isAcknowledged) throw new ApiError('alreadyAcknowledged');
    if (Date.now() - this.#startedAt > this.#deadlineMs) throw new ApiError('unknownInteraction');
    const { type, data = {} } = accepted(callback, body);
    if (!this.#allowedCallbacks().includes(type)) throw new ApiError('invalidBody', `type ${type} cannot answer this`);
    this.#originalId = this.#apply(type, data, files)?.id;
    this.#isAcknowledged = true;
    this.#onAcknowledged();
  }

  followUp(body: unknown, files: readonly File[]): Message {
    this.#requireWebhook();
    // Straight after a deferral, Discord fills in the placeholder and keeps its audience.
    if (this.#originalId && this.#messages.find(this.#originalId)?.isLoading)
      return this.edit('@original', body, files);
    return this.#post(accepted(messageChange, body), files);
  }

  edit(messageId: string, body: unknown, files: readonly File[]): Message {
    return this.#noted(this.#messages.edit(this.#own(messageId), accepted(messageChange, body), files));
  }

  delete(messageId: string): void {
    this.#messages.delete(this.#own(messageId));
  }

  get #pressed(): Message | undefined {
    return this.gesture.type === 'command' ? undefined : this.gesture.message;
  }

  #allowedCallbacks(): Callback[] {
    const { gesture } = this;
    if (gesture.type === 'command' && gesture.focused) return [Callback.ApplicationCommandAutocompleteResult];
    return [
      Callback.ChannelMessageWithSource,
      Callback.DeferredChannelMessageWithSource,
      ...(this.#pressed ? [Callback.UpdateMessage, Callback.DeferredMessageUpdate] : []),
      ...(gesture.type === 'submit' ? [] : [Callback.Modal]),
    ];
  }

  /** Returns the message that `@original` then means. */
  #apply(type: Callback, data: unknown, files: readonly File[]): Message | undefined {
    switch (type) {
      case Callback.ChannelMessageWithSource:
        return this.#post(accepted(messageChange, data), files);
      case Callback.DeferredChannelMessageWithSource: {
        const change = accepted(z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).optional() }), data);
        return this.#noted(this.#messages.postLoading(this.#envelope(change)));
      }
      case Callback.UpdateMessage:
        return this.#noted(this.#messages.edit(this.#pressed?.id, accepted(messageChange, data), files));
      case Callback.Modal:
        this.modal = accepted(modal, data);
        return this.#pressed;
      case Callback.ApplicationCommandAutocompleteResult:
        this.suggestions = accepted(suggestions, data).choices;
        return undefined;
      default:
        return this.#pressed;
    }
  }

  #post(change: MessageChange, files: readonly File[]): Message {
    return this.#noted(this.#messages.post(this.#envelope(change), change, files));
  }

  #envelope({ flags = 0 }: MessageChange): Pick<Message, 'channelId' | 'onlyFor' | 'cause'> {
    return {
      channelId: this.guild.channels[0].id,
      onlyFor: flags & MessageFlags.Ephemeral ? this.person.id : undefined,
      cause: { personId: this.person.id, command: this.gesture.type === 'command' ? this.gesture.path : undefined },
    };
  }

  #noted(message: Message): Message {
    this.messageIds.add(message.id);
    return message;
  }

  /** A token reaches only the messages of its own interaction. */
  #own(messageId: string): string | undefined {
    this.#requireWebhook();
    if (messageId === '@original') return this.#originalId;
    return this.messageIds.has(messageId) ? messageId : undefined;
  }

  #requireWebhook(): void {
    if (!this.#isAcknowledged) throw new ApiError('unknownWebhook');
    if (Date.now() - this.#startedAt > TOKEN_LIFE_MS) throw new ApiError('expiredToken');
  }
}
