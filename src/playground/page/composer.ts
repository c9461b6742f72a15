import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { PageState } from '../protocol.ts';
import { OPTION, type Upload } from '../standin/model.ts';
import { readDraft, valuesOf } from './command-line.ts';
import { commandHint, type Hint, hintsFor } from './hints.ts';
import { chat, perform, state, update } from './store.ts';
import { uploadOf } from './upload.ts';

const HINT_DELAY_MS = 120;

let text = '';
let hints: readonly Hint[] = [];
let highlighted = -1;
let uploads: Upload[] = [];
/** The values behind the labels picked for this command. As in Discord, a label that is pasted or edited goes as it is. */
const pickedValues = new Map<string, string>();
let hintTimer: number | undefined;

const element = (id: string): HTMLElement | null => document.getElementById(id);

function setText(next: string, server: PageState): void {
  [text, highlighted] = [next, -1];
  if (!next) {
    hints = [];
    pickedValues.clear();
  }
  update({ error: undefined });
  clearTimeout(hintTimer);
  hintTimer = window.setTimeout(async () => {
    const found = await hintsFor(next, server);
    if (text !== next) return;
    hints = found;
    update();
  }, HINT_DELAY_MS);
}

function pick(hint: Hint, server: PageState): void {
  hints = [];
  if (hint.suggestion) pickedValues.set(hint.suggestion.name, String(hint.suggestion.value));
  setText(hint.text, server);
  element('command')?.focus();
  if (hint.wantsFile) element('file')?.click();
}

/** Puts a command in the message box, as a click on its mention does. */
export function beginCommand(path: string, server: PageState): void {
  const command = server.commands.find((each) => each.path === path);
  if (command) pick(commandHint(command), server);
}

function send(server: PageState): void {
  const line = text.trim();
  if (line && !line.startsWith('/')) {
    setText('', server);
    void chat(line);
    return;
  }
  try {
    const draft = readDraft(text.trim(), server.commands);
    if (!draft) throw new Error('The bot answers slash commands. Type / to see them.');
    const typed = new Map(
      [...draft.typed].map(([option, label]) => [option, (option.autocomplete && pickedValues.get(label)) || label]),
    );
    const options = valuesOf({ ...draft, typed }, server.guild, uploads);
    uploads = [];
    setText('', server);
    void perform({ type: 'command', path: draft.command.path, options });
    document.querySelector('.messages')?.scrollTo(0, 0);
  } catch (error) {
    update({ error: (error as Error).message });
  }
}

function onKey(event: KeyboardEvent, server: PageState): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const hint = hints[Math.max(0, highlighted)];
  const completes =
    event.key === 'Tab' || (event.key === 'Enter' && (highlighted >= 0 || !readDraft(text, server.commands)));
  if (step && hint) {
    highlighted = (Math.max(highlighted, step < 0 ? 0 : -1) + step + hints.length) % hints.length;
    update();
    document.querySelector('.hints [aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  } else if (completes && hint) {
    pick(hint, server);
  } else if (event.key === 'Enter') {
    send(server);
  } else if (event.key === 'Escape') {
    hints = [];
    update();
  } else {
    return;
  }
  event.preventDefault();
}

async function attach(input: HTMLInputElement, server: PageState): Promise<void> {
  const file = input.files?.[0];
  const draft = readDraft(text, server.commands);
  const free = draft?.command.options.filter((option) => option.type === OPTION.file && !draft.typed.has(option)) ?? [];
  const named = free.find((option) => option === draft?.last?.option);
  if (file && free[0]) {
    uploads.push(await uploadOf(file));
    setText(`${named ? text.trimEnd() : `${text.trimEnd()} ${free[0].name}:`}${file.name} `, server);
  } else {
    update({ error: 'First type a command that takes a file, then attach it.' });
  }
  input.value = '';
  element('command')?.focus();
}

export function composerView(server: PageState): unknown {
  const hintView = (hint: Hint, index: number): unknown =>
    html`<button role="option" aria-selected=${index === highlighted} @click=${() => pick(hint, server)}>
      ${hint.label}<small>${hint.note}</small>
    </button>`;
  return html`<footer class="composer">
    ${hints.length > 0 ? html`<div class="hints" role="listbox">${hints.map(hintView)}</div>` : nothing}
    ${state.error ? html`<div class="error" role="alert">${state.error}</div>` : nothing}
    <div class="box">
      <button class="attach" aria-label="Attach a file" @click=${() => element('file')?.click()}>+</button>
      <input id="file" type="file" hidden @change=${(event: Event) => attach(event.target as HTMLInputElement, server)} />
      <input
        id="command"
        aria-label="Command"
        placeholder="Chat, or type / for commands"
        autocomplete="off"
        spellcheck="false"
        autofocus
        .value=${live(text)}
        @input=${(event: Event) => setText((event.target as HTMLInputElement).value, server)}
        @keydown=${(event: KeyboardEvent) => onKey(event, server)}
      />
    </div>
  </footer>`;
}
