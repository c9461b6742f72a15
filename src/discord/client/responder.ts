import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  MessagePayload,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Locale } from '../../messages/locale.ts';
import { renderForm, renderScreen } from '../screens/render.ts';
import type { Answer, Audience, Delivery, Form, Screen } from '../screens/screen.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;
type Press = MessageComponentInteraction | ModalMessageModalSubmitInteraction;
type Flags = { flags?: MessageFlags.Ephemeral };

/** Discord allows 3 s. Deferring costs a second request, so it is left until the answer is nearly late. */
export const DEFER_AFTER_MS = 2_000;
/** Hundreds of deferrals that fall due together may need more than the last second. */
const DEFER_IN_A_CROWD_AFTER_MS = 500;

/** Delivers the answer to one interaction, acknowledging it in time however long that answer takes. */
export class Responder {
  readonly #interaction: Answerable;
  /** The same interaction, when it came from a message that an answer can replace. */
  readonly #press: Press | undefined;
  readonly #locale: Locale;
  readonly #expectedAudience: Audience;
  #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | undefined;
  /** The message that holds the answer. */
  #messageId = '@original';
  #afterwards: Screen['afterwards'];

  constructor(
    interaction: Answerable,
    locale: Locale,
    isCrowded: () => boolean,
    expectedAudience: Audience = 'player',
  ) {
    this.#interaction = interaction;
    this.#locale = locale;
    const isPress = interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    this.#press = isPress ? interaction : undefined;
    this.#expectedAudience = expectedAudience;
    this.#timer = setTimeout(() => {
      if (isCrowded()) this.#defer();
      else this.#timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS - DEFER_IN_A_CROWD_AFTER_MS);
    }, DEFER_IN_A_CROWD_AFTER_MS);
  }

  async send(answer: Answer): Promise<void> {
    clearTimeout(this.#timer);
    await this.#deferral;
    if ('inputs' in answer) await this.#showForm(answer);
    else if (this.#press) await this.#answerPress(this.#press, answer);
    else await this.#answerCommand(answer);
    if ('embeds' in answer) this.#afterwards = answer.afterwards;
  }

  /** Does what the delivered screen left for afterwards. */
  async followThrough(): Promise<void> {
    const redraw: Delivery['redraw'] = async (screen) => {
      await this.#interaction.webhook.editMessage(this.#messageId, this.#payloadOf(screen));
    };
    await this.#afterwards?.({ redraw });
  }

  get #acknowledged(): boolean {
    return this.#interaction.deferred || this.#interaction.replied;
  }

  #defer(): void {
    this.#deferral = this.#press?.deferUpdate() ?? this.#interaction.deferReply(flagsFor(this.#expectedAudience));
    // Its failure is reported by `send`, which waits for it.
    this.#deferral.catch(() => {});
  }

  async #showForm(form: Form): Promise<void> {
    const interaction = this.#interaction;
    if (interaction.isModalSubmit()) throw new Error('A form cannot answer a form');
    await interaction.showModal(renderForm(form, interaction.user.id, this.#locale));
  }

  async #answerPress(press: Press, screen: Screen): Promise<void> {
    const pressed: Audience = press.message.flags.has(MessageFlags.Ephemeral) ? 'player' : 'channel';
    const inPlace = screen.placement ? screen.placement === 'in-place' : pressed === (screen.audience ?? 'player');
    const replacement = inPlace ? screen : screen.behind;
    if (replacement) {
      const message = this.#payloadOf(replacement);
      await (this.#acknowledged ? press.editReply(message) : press.update(message));
    }
    if (!inPlace) await this.#post(screen);
  }

  async #answerCommand(screen: Screen): Promise<void> {
    const interaction = this.#interaction;
    if (!interaction.deferred) {
      await this.#post(screen);
    } else if ((screen.audience ?? 'player') === this.#expectedAudience) {
      await interaction.editReply(this.#payloadOf(screen));
    } else {
      // The placeholder's audience is fixed, and a follow-up would only fill it in unless it is edited first.
      await interaction.editReply({ content: '…' });
      await this.#post(screen);
      await interaction.deleteReply();
    }
  }

  async #post(screen: Screen): Promise<void> {
    const interaction = this.#interaction;
    const message = this.#payloadOf(screen, flagsFor(screen.audience ?? 'player'));
    if (this.#acknowledged) this.#messageId = (await interaction.followUp(message)).id;
    else await interaction.reply(message);
  }

  /** With its body already set, discord.js sends it as it is. Otherwise it would copy it and respell every key. */
  #payloadOf(screen: Screen, flags: Flags = {}): MessagePayload {
    const files = screen.files?.map(({ name, data }) => ({ name, attachment: data }));
    const payload = new MessagePayload(this.#interaction.webhook, { files });
    payload.body = Object.assign(renderScreen(screen, this.#interaction.user.id, this.#locale), flags);
    return payload;
  }
}

function flagsFor(audience: Audience): Flags {
  return audience === 'player' ? { flags: MessageFlags.Ephemeral } : {};
}
