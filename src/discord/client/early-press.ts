import type { Interaction } from 'discord.js';
import { decodeCustomId } from '../screens/custom-id.ts';

/** The second half of a double click comes sooner than this, and a decision about a new message does not. */
export const EARLY_PRESS_MS = 500;

/** How long the pressed message had been as it is, by Discord's clock. Infinite unless it was redrawn. */
export function shownForMs(interaction: Interaction): number {
  if (!interaction.isMessageComponent()) return Number.POSITIVE_INFINITY;
  const redrawnAtMs = interaction.message.editedTimestamp ?? decodeCustomId(interaction.customId)?.redrawnAtMs;
  // Discord may send the message as it is now, with an edit that the player cannot have seen.
  return redrawnAtMs === undefined ? Number.POSITIVE_INFINITY : Math.max(0, interaction.createdTimestamp - redrawnAtMs);
}
