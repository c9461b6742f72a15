import type { Exchange } from './exchange.ts';
import type { Messages } from './messages.ts';
import type { Message } from './model.ts';

/** Discord's client keeps a select's pick until the message is redrawn, and sends nothing if it is picked again. */
export class Picks {
  readonly #messages: Messages;
  /** An edit makes a new `Message`, which has none. */
  readonly #kept = new WeakMap<Message, Map<string, string>>();

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  /** Whether the gesture picks what its select already shows. Any other pick is kept once it is acknowledged. */
  isKept({ gesture, person, acknowledged }: Exchange): boolean {
    if (gesture.type !== 'press' || gesture.picked === undefined) return false;
    const { picked, customId } = gesture;
    const message = this.#messages.find(gesture.message.id);
    if (!message) return false;
    const [picks, select] = [this.#kept.get(message) ?? new Map<string, string>(), `${person.id} ${customId}`];
    if (picks.get(select) === picked) return true;
    this.#kept.set(message, picks);
    void acknowledged.then((isTaken) => isTaken && picks.set(select, picked));
    return false;
  }
}
