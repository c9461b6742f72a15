import {
  type APIButtonComponentWithCustomId,
  type APIComponentInLabel,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  type APIMessageComponentEmoji,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import { clip } from '../../messages/characters.ts';
import type { Locale, NameOf } from '../../messages/locale.ts';
import { encodeCustomId } from './custom-id.ts';
import { renderEmbeds } from './embeds.ts';
import { DISCORD } from './limits.ts';
import type { Target } from './route.ts';
import type { Button, Choice, Form, Input, MemberSelect, Screen, Select } from './screen.ts';

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Drawing {
  readonly ownerId: string;
  readonly locale: Locale;
  /** In an embed, a client shows a mention of someone whom it has not cached as a bare id. */
  readonly nameOf?: NameOf;
  /** By Discord's clock, when the screen replaces another. */
  readonly redrawnAtMs?: number;
}

/** Every part is always present, so that an edit leaves nothing of the screen before it. */
export function renderScreen(
  screen: Screen,
  { ownerId, locale, nameOf, redrawnAtMs }: Drawing,
): APIInteractionResponseCallbackData {
  let slot = 0;
  const idOf = (target: Target): string => encodeCustomId(target, ownerId, slot++, redrawnAtMs);
  const rows = (screen.rows ?? []).map((row): APIComponentInMessageActionRow[] => {
    if ('choices' in row) return row.choices.length > 0 ? [renderSelect(row, idOf(row.target), locale)] : [];
    if ('target' in row) return [{ type: ComponentType.UserSelect, ...selectFrame(row, idOf(row.target), locale) }];
    return row.filter((button) => button !== false).map((button) => renderButton(button, idOf(button.target), locale));
  });
  return {
    content: clip(locale.markdown(screen.content ?? ''), DISCORD.content),
    embeds: renderEmbeds(screen.embeds, locale, nameOf),
    components: rows
      .filter((row) => row.length > 0)
      .map((components) => ({ type: ComponentType.ActionRow, components })),
    attachments: (screen.files ?? []).map((_file, index) => ({ id: String(index) })),
    allowed_mentions: { parse: [], ...(screen.pings && { users: [...screen.pings] }) },
  };
}

export function renderForm(form: Form, ownerId: string, locale: Locale): APIModalInteractionResponseCallbackData {
  return {
    custom_id: encodeCustomId(form.target, ownerId, 0),
    title: clip(locale.plain(form.title), DISCORD.formText),
    components: form.inputs.map((input) => ({
      type: ComponentType.Label,
      label: clip(locale.plain(input.label), DISCORD.formText),
      description: input.hint ? clip(locale.plain(input.hint), DISCORD.optionText) : undefined,
      component: renderInput(input, locale),
    })),
  };
}

function renderInput(input: Input, locale: Locale): APIComponentInLabel {
  const { name, value, isOptional = false } = input;
  const frame = { custom_id: name, required: !isOptional };
  const ofOne = { ...frame, min_values: isOptional ? 0 : 1, max_values: 1 };
  switch (input.kind) {
    case 'file':
      return { type: ComponentType.FileUpload, ...ofOne };
    case 'role': {
      const default_values = value ? [{ id: value, type: SelectMenuDefaultValueType.Role as const }] : [];
      return { type: ComponentType.RoleSelect, ...ofOne, default_values };
    }
    case 'choice': {
      const options = input.choices.map((each) => renderChoice({ ...each, selected: each.value === value }, locale));
      return { type: ComponentType.StringSelect, ...ofOne, options };
    }
    default:
      return {
        type: ComponentType.TextInput,
        ...frame,
        style: input.kind === 'paragraph' ? TextInputStyle.Paragraph : TextInputStyle.Short,
        max_length: input.longest ?? DISCORD.optionText,
        placeholder: input.placeholder && clip(locale.plain(input.placeholder), DISCORD.optionText),
        value: value || undefined,
      };
  }
}

function renderButton(button: Button, customId: string, locale: Locale): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    custom_id: customId,
    label: clip(locale.plain(button.label), DISCORD.buttonLabel),
    emoji: renderEmoji(button.emoji),
    style: STYLES[button.style ?? 'secondary'],
    disabled: button.disabled ?? false,
  };
}

function selectFrame(
  { placeholder }: MemberSelect,
  customId: string,
  locale: Locale,
): { custom_id: string; placeholder: string } {
  return { custom_id: customId, placeholder: clip(locale.plain(placeholder), DISCORD.placeholder) };
}

function renderSelect(select: Select, customId: string, locale: Locale): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    ...selectFrame(select, customId, locale),
    options: select.choices.map((choice) => renderChoice(choice, locale)),
  };
}

function renderChoice({ value, label, description, emoji, selected }: Choice, locale: Locale): APISelectMenuOption {
  return {
    value,
    label: clip(locale.plain(label), DISCORD.optionText),
    description: description ? clip(locale.plain(description), DISCORD.optionText) : undefined,
    emoji: renderEmoji(emoji),
    default: selected ?? false,
  };
}

/** A server's own emoji is left off controls: were it deleted, Discord would refuse the whole message. */
function renderEmoji(emoji: string | undefined): APIMessageComponentEmoji | undefined {
  return emoji === undefined || emoji.startsWith('<') ? undefined : { name: emoji };
}
