import type { GestureResult, PageState } from '../protocol.ts';
import type { Gesture, Message, Modal, Person } from '../standin/model.ts';

export interface State {
  readonly server: PageState | undefined;
  readonly isConnected: boolean;
  readonly personIndex: number;
  readonly error: string | undefined;
  readonly modal: { readonly form: Modal; readonly message: Message | undefined } | undefined;
  /** The message and custom id of the select whose list is open. */
  readonly openSelect: string | undefined;
}

export let state: State = {
  server: undefined,
  isConnected: false,
  personIndex: 0,
  error: undefined,
  modal: undefined,
  openSelect: undefined,
};

export const changes: EventTarget = new EventTarget();

export function update(change: Partial<State> = {}): void {
  state = { ...state, ...change };
  changes.dispatchEvent(new Event('change'));
}

export function currentPerson(): Person | undefined {
  return state.server?.guild.people[state.personIndex];
}

export async function ask(gesture: Gesture): Promise<GestureResult> {
  const body = JSON.stringify({ personId: currentPerson()?.id, gesture });
  return fetch('/gesture', { method: 'POST', body })
    .then((response) => response.json() as Promise<GestureResult>)
    .catch(() => ({ error: 'The playground is not running.' }));
}

export async function perform(gesture: Gesture): Promise<void> {
  update({ error: undefined, modal: undefined, openSelect: undefined });
  const { error, modal } = await ask(gesture);
  const message = gesture.type === 'command' ? undefined : gesture.message;
  update({ error, modal: modal && { form: modal, message } });
}
