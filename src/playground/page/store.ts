import type { GestureResult, MembershipRequest, PageState } from '../protocol.ts';
import type { Gesture, Message, Modal, Person } from '../standin/model.ts';

export interface State {
  readonly server: PageState | undefined;
  readonly isConnected: boolean;
  readonly personId: string | null;
  readonly error: string | undefined;
  readonly modal: { readonly form: Modal; readonly message: Message | undefined } | undefined;
  /** The message and custom id of the select whose list is open. */
  readonly openSelect: string | undefined;
}

// Kept for each tab, so that two tabs can be two players.
const PERSON_KEY = 'person';

export let state: State = {
  server: undefined,
  isConnected: false,
  personId: sessionStorage.getItem(PERSON_KEY),
  error: undefined,
  modal: undefined,
  openSelect: undefined,
};

export const changes: EventTarget = new EventTarget();

export function update(change: Partial<State> = {}): void {
  state = { ...state, ...change };
  changes.dispatchEvent(new Event('change'));
}

/** Members and those who have left, in an order that leaving does not change. */
export function everyone(): Person[] {
  const { people = [], formerPeople = [] } = state.server?.guild ?? {};
  return [...people, ...formerPeople].sort((a, b) => a.id.localeCompare(b.id));
}

export function currentPerson(): Person | undefined {
  return everyone().find(({ id }) => id === state.personId) ?? everyone()[0];
}

export function playAs({ id }: Person): void {
  sessionStorage.setItem(PERSON_KEY, id);
  update({ personId: id, error: undefined });
}

function post(path: string, request: object): Promise<GestureResult> {
  return fetch(path, { method: 'POST', body: JSON.stringify(request) })
    .then((response) => response.json() as Promise<GestureResult>)
    .catch(() => ({ error: 'The playground is not running.' }));
}

export async function setMembership(request: MembershipRequest): Promise<void> {
  const { error } = await post('/membership', request);
  update({ error });
}

export function ask(gesture: Gesture): Promise<GestureResult> {
  return post('/gesture', { personId: currentPerson()?.id, gesture });
}

export async function perform(gesture: Gesture): Promise<void> {
  update({ error: undefined, modal: undefined, openSelect: undefined });
  const { error, modal } = await ask(gesture);
  const message = gesture.type === 'command' ? undefined : gesture.message;
  update({ error, modal: modal && { form: modal, message } });
}

export async function chat(text: string): Promise<void> {
  const { error } = await post('/chat', { personId: currentPerson()?.id, text });
  update({ error });
}

export async function startSmallTalk(): Promise<void> {
  update({ error: undefined });
  const { error } = await post('/small-talk', {});
  update({ error });
}

export function currentLocale(): string {
  return state.server?.guild.locale ?? 'en-US';
}

export async function setLanguage(locale: string): Promise<void> {
  const { error } = await post('/language', { locale });
  update({ error });
}
