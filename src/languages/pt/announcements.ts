import type { say } from '../../features/announcements/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const announcements: Translation<typeof say> = {
  title: '📣 Drop de raridade {rarity}!',
  found: '{player} abriu {boxes} e encontrou\n{drops}',
};
