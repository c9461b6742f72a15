import { html, nothing } from 'lit-html';
import type { ButtonComponent, Guild, MemberSelectComponent, Message, SelectComponent } from '../standin/model.ts';
import { selectView } from './select.ts';
import { perform } from './store.ts';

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
