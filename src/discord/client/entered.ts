import { ComponentType, type MessageComponentInteraction, type ModalSubmitInteraction } from 'discord.js';
import type { Entered } from '../feature.ts';
import { memberOf } from '../member.ts';

export function enteredIn(interaction: MessageComponentInteraction | ModalSubmitInteraction): Entered {
  const fields = interaction.isModalSubmit() ? [...interaction.fields.fields.values()] : [];
  const texts = fields.filter((field) => field.type === ComponentType.TextInput);
  const members = interaction.isUserSelectMenu()
    ? interaction.users.map((user) => memberOf(user, interaction.members.get(user.id)))
    : [];
  return {
    member: members[0],
    picked: (interaction.isAnySelectMenu() && interaction.values[0]) || '',
    inputs: Object.fromEntries(texts.map((field) => [field.customId, field.value])),
  };
}
