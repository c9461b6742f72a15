/** What a player sees after one gesture, and what they can do with it. */
export class Reply {
  constructor(player, exchange, messages) {
    this.player = player;
    this.exchange = exchange;
    /** Every message that the answer posted or edited. The getters read the last, unless that is only news. */
    this.messages = messages;
    this.message = messages.findLast(({ embeds }) => embeds.length > 0) ?? messages.at(-1);
  }

  /** All the words in the message, as markdown. */
  get markdown() {
    const parts = this.message.embeds.flatMap((embed) => [
      embed.author?.name,
      embed.title,
      embed.description,
      ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
      embed.footer?.text,
    ]);
    return [this.message.content, ...parts].filter(Boolean).join('\n');
  }

  /** The same without bold marks and escapes. */
  get text() {
    return this.markdown.replace(/\\(.)|\*\*/g, '$1');
  }

  get isPublic() {
    return this.message.onlyFor === undefined;
  }

  get controls() {
    return this.message.components.flatMap((row) => row.components);
  }

  get buttons() {
    return this.controls.filter((control) => control.type === 2).map((button) => button.label);
  }

  get choices() {
    return this.controls.flatMap((control) => control.options ?? []).map((option) => option.label);
  }

  button(label) {
    const button = this.controls.find((control) => control.type === 2 && matches(control.label, label));
    if (!button) throw new Error(`No button ${label} among ${this.buttons} in:\n${this.text}`);
    return button;
  }

  /** Presses the button as this reply showed it, even if the message has changed since. */
  async press(label, player = this.player) {
    const button = this.button(label);
    if (button.disabled) throw new Error(`The button ${label} is disabled in:\n${this.text}`);
    return player.perform({ type: 'press', message: this.message, customId: button.custom_id });
  }

  async pick(label, player = this.player) {
    for (const { options, custom_id } of this.controls) {
      const option = options?.find((each) => matches(each.label, label));
      if (option)
        return player.perform({ type: 'press', message: this.message, customId: custom_id, picked: option.value });
    }
    throw new Error(`No choice ${label} among ${this.choices}`);
  }

  async pickMember({ id }) {
    const { custom_id } = this.controls.find((control) => control.type === 5);
    return this.player.perform({ type: 'press', message: this.message, customId: custom_id, picked: id });
  }

  /** Fills in the form that this reply opened. */
  async submit(inputs) {
    const { modal, gesture } = this.exchange;
    return this.player.perform({
      type: 'submit',
      message: gesture.message,
      customId: modal.custom_id,
      inputs,
      form: modal,
    });
  }

  /** The bytes of the attachment whose name matches. */
  file(name = /./) {
    const attachment = this.message.attachments.find(({ filename }) => matches(filename, name));
    return this.player.server.bot.discord.messages.download(attachment.id);
  }
}

function matches(text, wanted) {
  return typeof wanted === 'string' ? text === wanted : wanted.test(text);
}
