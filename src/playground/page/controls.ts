import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type {
  ButtonComponent,
  Guild,
  MemberSelectComponent,
  Message,
  SelectComponent,
  SelectOption,
} from '../standin/model.ts';
import { perform, type State, state, update } from './store.ts';

export function controlView(
  control: ButtonComponent | SelectComponent | MemberSelectComponent,
  message: Message,
  { people }: Guild,
): unknown {
  if (control.type === 2) return buttonView(control, message);
  if (control.type === 3) return selectView(control, message);
  return selectView({ ...control, options: people.map(({ id, name }) => ({ value: id, label: name })) }, message);
}

function buttonView(button: ButtonComponent, message: Message): unknown {
  const press = (): Promise<void> => perform({ type: 'press', message, customId: button.custom_id });
  return html`<button class="button style-${button.style}" ?disabled=${button.disabled} @click=${press}>
    ${button.emoji ? html`<span aria-hidden="true">${button.emoji.name}</span>` : nothing}${button.label}
  </button>`;
}

function selectView(select: Omit<SelectComponent, 'type'>, message: Message): unknown {
  const key = `${message.id} ${select.custom_id}`;
  const isOpen = state.openSelect === key;
  const chosen = select.options.find((option) => option.default);
  const toggle = (event: Event): void => {
    event.stopPropagation();
    update({ openSelect: isOpen ? undefined : key });
  };
  const optionView = (option: SelectOption): unknown => {
    const pick = (): Promise<void> =>
      perform({ type: 'press', message, customId: select.custom_id, picked: option.value });
    return html`<button role="option" @click=${pick}>${labelOf(option)}<small>${option.description}</small></button>`;
  };
  return html`<div class="select">
    <button role="combobox" aria-label=${select.placeholder ?? ''} aria-expanded=${isOpen} @click=${toggle}>
      <span class=${chosen ? '' : 'muted'}>${chosen ? labelOf(chosen) : select.placeholder}</span><span>▾</span>
    </button>
    ${isOpen ? html`<div role="listbox" ${ref(keepInSight)}>${select.options.map(optionView)}</div>` : nothing}
  </div>`;
}

function labelOf({ emoji, label }: SelectOption): string {
  return emoji ? `${emoji.name} ${label}` : label;
}

function keepInSight(list?: Element): void {
  requestAnimationFrame(() => {
    const channel = list?.closest('.messages');
    if (!list || !channel) return;
    list.classList.toggle('upward', list.getBoundingClientRect().bottom > channel.getBoundingClientRect().bottom);
  });
}

export function modalView({ form, message }: NonNullable<State['modal']>): unknown {
  const close = (): void => update({ modal: undefined });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const inputs = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
    void perform({ type: 'submit', message, customId: form.custom_id, inputs });
  };
  return html`<dialog ${ref(showModal)} @close=${close}>
    <form @submit=${submit}>
      <h2>${form.title}</h2>
      ${form.components.map(
        ({ label, component: { custom_id, placeholder = '', max_length = 4000 } }) =>
          html`<label>${label}
            <input name=${custom_id} placeholder=${placeholder} maxlength=${max_length} autocomplete="off" required />
          </label>`,
      )}
      <div class="row">
        <button type="button" class="button style-2" @click=${close}>Cancel</button>
        <button class="button style-1">Submit</button>
      </div>
    </form>
  </dialog>`;
}

function showModal(dialog?: Element): void {
  // The element is handed over just before it is put in the document.
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());
}
