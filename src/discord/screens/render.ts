import {
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  type APIMessageComponentEmoji,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { clip } from '../../messages/characters.ts';
import type { Locale, NameOf } from '../../messages/locale.ts';
import { encodeCustomId } from './custom-id.ts';
import { renderEmbeds } from './embeds.ts';
import { DISCORD } from './limits.ts';
import type { Target } from './route.ts';
import type { Button, Form, MemberSelect, Screen, Select } from './screen.ts';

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
    components: form.inputs.map(({ name, label, placeholder }) => ({
      type: ComponentType.Label,
      label: clip(locale.plain(label), DISCORD.formText),
      component: {
        type: ComponentType.TextInput,
        custom_id: name,
        style: TextInputStyle.Short,
        max_length: DISCORD.optionText,
        placeholder: placeholder && clip(locale.plain(placeholder), DISCORD.optionText),
      },
    })),
  };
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
    options: select.choices.map(({ value, label, description, emoji, selected }) => ({
      value,
      label: clip(locale.plain(label), DISCORD.optionText),
      description: description ? clip(locale.plain(description), DISCORD.optionText) : undefined,
      emoji: renderEmoji(emoji),
      default: selected ?? false,
    })),
  };
}

/** A server's own emoji is left off controls: were it deleted, Discord would refuse the whole message. */
function renderEmoji(emoji: string | undefined): APIMessageComponentEmoji | undefined {
  return emoji === undefined || emoji.startsWith('<') ? undefined : { name: emoji };
}
