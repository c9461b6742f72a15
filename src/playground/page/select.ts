import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Message, SelectComponent, SelectOption } from '../standin/model.ts';
import { currentPerson, perform, state, update } from './store.ts';

/** Discord's client keeps a pick until the message is redrawn, and sends nothing when it is picked again. */
const picks = new Map<string, { readonly value: string; readonly editedAt: string | undefined }>();

/** The row of the open list that the keyboard is on. */
let highlighted = 0;

export function selectView(select: Omit<SelectComponent, 'type'>, message: Message): unknown {
  const { options, placeholder = '' } = select;
  const key = `${currentPerson()?.id} ${message.id} ${select.custom_id}`;
  const isOpen = state.openSelect === key;
  const kept = picks.get(key);
  const chosen = options.find((option) =>
    kept && kept.editedAt === message.editedAt ? option.value === kept.value : option.default,
  );

  function open(row: number): void {
    highlighted = Math.max(0, Math.min(row, options.length - 1));
    update({ openSelect: key });
    requestAnimationFrame(() => document.getElementById(rowId(highlighted))?.scrollIntoView({ block: 'nearest' }));
  }
  const close = (): void => update({ openSelect: undefined });
  const openAtChosen = (): void => open(chosen ? options.indexOf(chosen) : 0);

  function pick(option: SelectOption | undefined): void {
    if (option && option !== chosen) {
      picks.set(key, { value: option.value, editedAt: message.editedAt });
      void perform({ type: 'press', message, customId: select.custom_id, picked: option.value });
    } else {
      close();
    }
  }

  function onClick(event: Event): void {
    event.stopPropagation();
    (isOpen ? close : openAtChosen)();
  }

  function onKey(event: KeyboardEvent): void {
    const row = { ArrowDown: highlighted + 1, ArrowUp: highlighted - 1, Home: 0, End: options.length }[event.key];
    if (row !== undefined) isOpen ? open(row) : openAtChosen();
    else if (isOpen && ['Enter', ' '].includes(event.key)) pick(options[highlighted]);
    else if (isOpen && ['Escape', 'Tab'].includes(event.key)) close();
    else return;
    if (event.key !== 'Tab') event.preventDefault();
  }

  const optionView = (option: SelectOption, row: number): unknown =>
    html`<button role="option" id=${rowId(row)} tabindex="-1" aria-selected=${row === highlighted} @click=${() => pick(option)}>
      ${labelOf(option)}<small>${option.description}</small>
    </button>`;
  return html`<div class="select" @keydown=${onKey}>
    <button
      role="combobox"
      aria-label=${placeholder}
      aria-expanded=${isOpen}
      aria-activedescendant=${isOpen ? rowId(highlighted) : nothing}
      @click=${onClick}
    >
      <span class=${chosen ? '' : 'muted'}>${chosen ? labelOf(chosen) : placeholder}</span><span>▾</span>
    </button>
    ${isOpen ? html`<div role="listbox" tabindex="-1" ${ref(keepInSight)}>${options.map(optionView)}</div>` : nothing}
  </div>`;
}

function rowId(row: number): string {
  return `option-${row}`;
}

function labelOf({ emoji, label }: SelectOption): string {
  return emoji ? `${emoji.name} ${label}` : label;
}

function keepInSight(list?: Element): void {
  // The element is handed over just before it is put in the document.
  queueMicrotask(() => {
    const channel = list?.closest('.messages');
    if (!list || !channel) return;
    list.classList.toggle('upward', list.getBoundingClientRect().bottom > channel.getBoundingClientRect().bottom);
  });
}
