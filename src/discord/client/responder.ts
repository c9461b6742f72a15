import type { InteractionUpdateOptions } from 'discord.js';
import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type MessagePayload,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Locale } from '../../messages/locale.ts';
import type { Text } from '../../messages/text.ts';
import type { Context } from '../context.ts';
import { bodyOf, payloadOf } from '../screens/payload.ts';
import { renderForm } from '../screens/render.ts';
import type { Answer, Audience, Delivery, Form, Screen } from '../screens/screen.ts';
import { sendEvenIfUndecorated } from '../screens/undecorated.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;
type Press = MessageComponentInteraction | ModalMessageModalSubmitInteraction;
type Flags = { flags?: MessageFlags.Ephemeral };

/** Discord allows 3 s. Deferring costs a second request, so it is left until the answer is nearly late. */
export const DEFER_AFTER_MS = 2_000;
/** Hundreds of deferrals that fall due together may need more than the last second. */
const DEFER_IN_A_CROWD_AFTER_MS = 500;

/** An upload counts against the 3 s, and on a slow link more than this could use them up. */
const MOST_BYTES_UNACKNOWLEDGED = 64 * 1024;

const PROGRESS_EVERY_MS = 2_000;

/** Delivers the answer to one interaction, acknowledging it in time however long that answer takes. */
export class Responder {
  readonly #interaction: Answerable;
  /** The same interaction, when it came from a message that an answer can replace. */
  readonly #press: Press | undefined;
  readonly #context: Context;
  readonly #receivedAtMs = performance.now();
  #expectedAudience: Audience;
  #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | undefined;
  /** The message that holds the answer. */
  #messageId = '@original';
  /** Who sees that message. A screen that redraws it cannot change that. */
  #audience: Audience = 'player';
  #afterwards: Screen['afterwards'];
  #progress: Text | undefined;
  #progressTimer: NodeJS.Timeout | undefined;

  constructor(interaction: Answerable, context: Context, expectedAudience: Audience = 'player') {
    this.#interaction = interaction;
    this.#context = context;
    const isPress = interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    this.#press = isPress ? interaction : undefined;
    this.#expectedAudience = expectedAudience;
    this.#timer = setTimeout(() => {
      if (context.animations.isCrowded) this.#defer();
      else this.#timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS - DEFER_IN_A_CROWD_AFTER_MS);
    }, DEFER_IN_A_CROWD_AFTER_MS);
  }

  /** With no answer, the interaction is acknowledged and nothing changes. */
  async send(answer: Answer | undefined): Promise<void> {
    clearTimeout(this.#progressTimer);
    this.#progress = undefined;
    if (answer && 'inputs' in answer) return this.#showForm(answer);
    if (!answer || bytesIn(answer) > MOST_BYTES_UNACKNOWLEDGED) this.#defer(answer?.audience ?? 'player');
    if (!answer) return void (await this.#deferral);
    await (this.#press ? this.#answerPress(this.#press, answer) : this.#answerCommand(answer));
    this.#afterwards = answer.afterwards;
  }

  /** The latest goes into a command's placeholder, every so often. A quick answer shows none. */
  showProgress(text: Text): void {
    if (this.#press) return;
    this.#progress = text;
    this.#progressTimer ??= setTimeout(() => {
      this.#defer();
      // The answer waits for the deferral, and so cannot be overwritten by this edit.
      this.#deferral = this.#deferral?.then(() => this.#editInProgress());
      this.#deferral?.catch(() => {});
    }, PROGRESS_EVERY_MS);
  }

  async #editInProgress(): Promise<void> {
    if (this.#progress === undefined) return;
    const content = this.#localeOf(this.#expectedAudience).markdown(this.#progress);
    // A report that is lost does not matter.
    await this.#interaction.editReply({ content, allowedMentions: { parse: [] } }).catch(() => {});
    this.#progressTimer = undefined;
  }

  /** Does what the delivered screen left for afterwards. */
  async followThrough(): Promise<void> {
    const redraw: Delivery['redraw'] = (screen) =>
      this.#deliver(screen, 'redraw', (message) => this.#interaction.webhook.editMessage(this.#messageId, message));
    const followUp: Delivery['followUp'] = (screen) => this.#deliver(screen, 'new', (message) => this.#post(message));
    await this.#afterwards?.({ redraw, followUp });
  }

  get #acknowledged(): boolean {
    return this.#interaction.deferred || this.#interaction.replied;
  }

  #localeOf(audience: Audience): Locale {
    return audience === 'channel' ? this.#context.serverLocale : this.#context.locale;
  }

  #defer(audience = this.#expectedAudience): void {
    clearTimeout(this.#timer);
    if (this.#deferral || this.#acknowledged) return;
    this.#expectedAudience = audience;
    this.#deferral = this.#press?.deferUpdate() ?? this.#interaction.deferReply(flagsFor(this.#expectedAudience));
    // Its failure is reported by `send`, which waits for it.
    this.#deferral.catch(() => {});
  }

  async #showForm(form: Form): Promise<void> {
    const interaction = this.#interaction;
    if (interaction.isModalSubmit()) throw new Error('A form cannot answer a form');
    clearTimeout(this.#timer);
    await this.#deferral;
    await interaction.showModal(renderForm(form, interaction.user.id, this.#context.locale));
    await this.#resetSelect();
  }

  async #answerPress(press: Press, screen: Screen): Promise<void> {
    const pressed: Audience = press.message.flags.has(MessageFlags.Ephemeral) ? 'player' : 'channel';
    const inPlace = screen.placement ? screen.placement === 'in-place' : pressed === (screen.audience ?? 'player');
    this.#audience = pressed;
    const replacement = inPlace ? screen : screen.behind;
    if (replacement) await this.#deliver(replacement, 'redraw', (message) => this.#update(press, message));
    else await this.#resetSelect();
    if (!inPlace) await this.#deliver(screen, 'new', (message) => this.#post(message));
  }

  /** The client keeps a pick until the message is redrawn, and sends nothing if it is picked again. */
  async #resetSelect(): Promise<void> {
    const press = this.#press;
    if (!press?.isAnySelectMenu()) return;
    clearTimeout(this.#timer);
    await this.#deferral;
    await this.#update(press, { components: press.message.components, allowedMentions: { parse: [] } });
  }

  #update(press: Press, message: MessagePayload | InteractionUpdateOptions): Promise<unknown> {
    return this.#acknowledged ? press.webhook.editMessage('@original', message) : press.update(message);
  }

  #answerCommand(screen: Screen): Promise<void> {
    const interaction = this.#interaction;
    return this.#deliver(screen, 'new', async (message) => {
      if (!interaction.deferred) return this.#post(message);
      if ((screen.audience ?? 'player') === this.#expectedAudience) {
        // A placeholder has its audience already.
        Object.assign(message.body as object, { flags: undefined });
        return interaction.editReply(message);
      }
      // A follow-up would only fill the placeholder in, unless it is edited first.
      await interaction.editReply({ content: '…' });
      await this.#post(message);
      return interaction.deleteReply();
    });
  }

  async #post(message: MessagePayload): Promise<void> {
    if (this.#acknowledged) this.#messageId = (await this.#interaction.followUp(message)).id;
    else await this.#interaction.reply(message);
  }

  /** Finding names can take a while, so the timer runs until the message is ready. */
  async #deliver(
    screen: Screen,
    as: 'new' | 'redraw',
    send: (message: MessagePayload) => Promise<unknown>,
  ): Promise<void> {
    const { webhook, user, createdTimestamp } = this.#interaction;
    const redrawnAtMs =
      as === 'new' ? undefined : createdTimestamp + Math.round(performance.now() - this.#receivedAtMs);
    if (as === 'new') this.#audience = screen.audience ?? 'player';
    const drawing = { ownerId: user.id, redrawnAtMs, locale: this.#localeOf(this.#audience) };
    await sendEvenIfUndecorated(screen, async (shown) => {
      const body = await bodyOf(this.#context, this.#context.actor.guildId, shown, drawing);
      clearTimeout(this.#timer);
      await this.#deferral;
      await send(
        payloadOf(webhook, shown, as === 'new' ? Object.assign(body, flagsFor(shown.audience ?? 'player')) : body),
      );
    });
  }
}

function bytesIn({ files = [], behind }: Screen): number {
  return files.reduce((sum, { data }) => sum + data.length, behind ? bytesIn(behind) : 0);
}

function flagsFor(audience: Audience): Flags {
  return audience === 'player' ? { flags: MessageFlags.Ephemeral } : {};
}
