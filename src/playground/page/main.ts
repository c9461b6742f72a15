import { html, nothing, render } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { PageState } from '../protocol.ts';
import type { Person } from '../standin/model.ts';
import { composerView } from './composer.ts';
import { modalView } from './controls.ts';
import { messageView } from './message.ts';
import { changes, currentPerson, perform, state, update } from './store.ts';

function personView(person: Person, index: number): unknown {
  const roles = state.server?.guild.roles.filter(({ id }) => person.roleIds.includes(id));
  return html`<button class="person" aria-pressed=${index === state.personIndex} @click=${() => update({ personIndex: index })}>
    <span class="avatar tone-${index}" aria-hidden="true">${person.managesServer ? '♛' : index + 1}</span>${person.name}
    ${roles?.map(({ name }) => html`<span class="role">${name}</span>`)}
  </button>`;
}

function pageView(server: PageState): unknown {
  const { guild, messages } = server;
  const visible = messages.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === currentPerson()?.id);
  const channel = guild.channels[0].name;
  return html`<nav>
      <h1>${guild.name}</h1>
      <div class="channel"># ${channel}</div>
      <h2>Play as</h2>
      ${guild.people.map(personView)}
      <p>${state.isConnected ? 'This is the real bot on a stand-in for Discord. Nothing leaves this machine.' : '⚠️ The playground has stopped.'}</p>
    </nav>
    <main>
      <h2 class="topic"># ${channel}</h2>
      <div class="messages">
        <div role="log">
          <section class="welcome">
            <h2>Welcome to #${channel}!</h2>
            <p>Type <b>/</b> below to see every command, or go straight to the shop.</p>
            <button class="button style-1" @click=${() => perform({ type: 'command', path: 'shop', options: {} })}>Run /shop</button>
          </section>
          ${repeat(
            visible,
            ({ id }) => id,
            (message) => messageView(message, guild),
          )}
        </div>
      </div>
      ${composerView(server)}
    </main>
    ${state.modal ? modalView(state.modal) : nothing}`;
}

changes.addEventListener('change', () => state.server && render(pageView(state.server), document.body));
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
