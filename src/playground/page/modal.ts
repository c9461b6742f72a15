import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { filledIn, type Guild, INPUT, type ModalInput, type Upload } from '../standin/model.ts';
import { perform, type State, update } from './store.ts';
import { uploadOf } from './upload.ts';

export function modalView({ form, message }: NonNullable<State['modal']>, guild: Guild): unknown {
  const close = (): void => update({ modal: undefined });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const inputs: Record<string, string | Upload> = {};
    for (const [name, value] of new FormData(event.target as HTMLFormElement)) {
      if (typeof value === 'string') inputs[name] = value;
      else if (value.name) inputs[name] = await uploadOf(value);
    }
    await perform({ type: 'submit', message, customId: form.custom_id, inputs, form });
  }

  return html`<dialog ${ref(showModal)} @close=${close}>
    <form @submit=${submit}>
      <h2>${form.title}</h2>
      ${form.components.map(
        ({ label, description, component }) => html`<label>${label}
          ${description ? html`<small class="muted">${description}</small>` : nothing}
          ${inputView(component, guild)}
        </label>`,
      )}
      <div class="row">
        <button type="button" class="button style-2" @click=${close}>Cancel</button>
        <button class="button style-1">Submit</button>
      </div>
    </form>
  </dialog>`;
}

function inputView(input: ModalInput, { roles }: Guild): unknown {
  const { type, custom_id: name, required = true, placeholder = '', max_length = 4000 } = input;
  const value = filledIn(input);
  if (type === INPUT.file) return html`<input type="file" name=${name} ?required=${required} />`;
  if (type === INPUT.text) {
    return input.style === 2
      ? html`<textarea name=${name} rows="3" placeholder=${placeholder} maxlength=${max_length} ?required=${required} .defaultValue=${value}></textarea>`
      : html`<input name=${name} value=${value} placeholder=${placeholder} maxlength=${max_length} autocomplete="off" ?required=${required} />`;
  }
  const options = input.options ?? roles.map(({ id, name }) => ({ value: id, label: name }));
  return html`<select name=${name} ?required=${required}>
    <option value="">Make a selection</option>
    ${options.map((option) => html`<option value=${option.value} ?selected=${option.value === value}>${option.label}</option>`)}
  </select>`;
}

function showModal(dialog?: Element): void {
  // The element is handed over just before it is put in the document.
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());
}
