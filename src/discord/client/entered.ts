import { ComponentType, type MessageComponentInteraction, type ModalSubmitInteraction } from 'discord.js';
import type { Entered } from '../feature.ts';
import { memberOf } from '../member.ts';
import type { Attachment } from '../options.ts';

export function enteredIn(interaction: MessageComponentInteraction | ModalSubmitInteraction): Entered {
  const fields = interaction.isModalSubmit() ? [...interaction.fields.fields.values()] : [];
  const inputs: Record<string, string> = {};
  const files: Record<string, Attachment> = {};
  for (const field of fields) {
    if (field.type === ComponentType.TextInput) inputs[field.customId] = field.value;
    else if (field.type === ComponentType.FileUpload) {
      const file = field.attachments?.first();
      if (file) files[field.customId] = file;
    } else if ('values' in field) inputs[field.customId] = field.values[0] ?? '';
  }
  const members = interaction.isUserSelectMenu()
    ? interaction.users.map((user) => memberOf(user, interaction.members.get(user.id)))
    : [];
  return {
    member: members[0],
    picked: (interaction.isAnySelectMenu() && interaction.values[0]) || '',
    inputs,
    files,
  };
}
