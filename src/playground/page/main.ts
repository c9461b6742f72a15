import { html, nothing, render } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { PageState } from '../protocol.ts';
import type { Person } from '../standin/model.ts';
import { beginCommand, composerView } from './composer.ts';
import { messageView } from './message.ts';
import { modalView } from './modal.ts';
import {
  changes,
  currentLocale,
  currentPerson,
  everyone,
  perform,
  playAs,
  setLanguage,
  setMembership,
  startSmallTalk,
  state,
  update,
} from './store.ts';

function isMember(person: Person): boolean {
  return state.server?.guild.people.includes(person) ?? false;
}

function personView(person: Person, index: number): unknown {
  const roles = state.server?.guild.roles.filter(({ id }) => person.roleIds.includes(id));
  return html`<button class="person ${isMember(person) ? '' : 'gone'}" aria-pressed=${person === currentPerson()} @click=${() => playAs(person)}>
    <span class="avatar tone-${index}" aria-hidden="true">${person.managesServer ? '♛' : index + 1}</span>${person.name}
    ${roles?.map(({ name }) => html`<span class="role">${name}</span>`)}
  </button>`;
}

function languageView({ locales }: PageState): unknown {
  const nameOf = (tag: string): string | undefined =>
    new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag.replace('en-US', 'en'));
  const pick = ({ target }: Event): Promise<void> => setLanguage((target as HTMLSelectElement).value);
  return html`<select class="language muted" aria-label="Language" @change=${pick}>
    ${locales.map((tag) => html`<option value=${tag} .selected=${tag === currentLocale()}>${nameOf(tag)}</option>`)}
  </select>`;
}

function pageView(server: PageState, person: Person): unknown {
  const toggleMembership = (): Promise<void> => setMembership({ personId: person.id, isMember: !isMember(person) });
  const { guild, messages } = server;
  const visible = messages.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === person.id);
  const channel = guild.channels[0].name;
  return html`<nav>
      <h1>${guild.name}</h1>
      <div class="channel"># ${channel}</div>
      <h2>Play as</h2>
      ${everyone().map(personView)}
      <p>${state.isConnected ? 'This is the real bot on a stand-in for Discord. Nothing leaves this machine.' : '⚠️ The playground has stopped.'}</p>
    </nav>
    <main>
      <header class="topic">
        <h2># ${channel}</h2>
        ${languageView(server)}
        <button class="muted" title="The admin makes this the spawn channel, and everyone chats" @click=${startSmallTalk}>Chat up a spawn</button>
        <button class="muted" @click=${toggleMembership}>${isMember(person) ? 'Leave the server' : 'Rejoin the server'}</button>
      </header>
      <div class="messages">
        <div role="log" ?inert=${!isMember(person)}>
          <section class="welcome">
            <h2>Welcome to #${channel}!</h2>
            <p>Type <b>/</b> below to see every command, or go straight to the shop.</p>
            <button class="button style-1" @click=${() => perform({ type: 'command', path: 'shop', options: {} })}>Run /shop</button>
            <button class="button style-2" @click=${startSmallTalk}>See a spawn</button>
          </section>
          ${repeat(
            visible,
            ({ id }) => id,
            (message) => messageView(message, guild),
          )}
        </div>
      </div>
      ${isMember(person) ? composerView(server) : html`<p class="composer muted">${person.name} has left the server.</p>`}
    </main>
    ${state.modal ? modalView(state.modal, guild) : nothing}`;
}

changes.addEventListener('change', () => {
  const person = currentPerson();
  if (state.server && person) render(pageView(state.server, person), document.body);
});
document.addEventListener('command-mention', ({ detail }) => state.server && beginCommand(detail, state.server));
document.addEventListener('click', () => state.openSelect && update({ openSelect: undefined }));

const events = new EventSource('/events');
events.onerror = () => update({ isConnected: false });
events.onmessage = ({ data }: MessageEvent<string>) => {
  const server = JSON.parse(data) as PageState;
  const isNew = server.messages.at(-1)?.id !== state.server?.messages.at(-1)?.id;
  update({ server, isConnected: true });
  // The list is laid out from the bottom, so 0 is its newest end.
  if (isNew) document.querySelector('.messages')?.scrollTo(0, 0);
};
