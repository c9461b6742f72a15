import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { ButtonComponent, Guild, MemberSelectComponent, Message, SelectComponent } from '../standin/model.ts';
import { selectView } from './select.ts';
import { perform, type State, update } from './store.ts';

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
