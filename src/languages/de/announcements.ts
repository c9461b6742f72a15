import type { say } from '../../features/announcements/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const announcements: Translation<typeof say> = {
  title: '📣 Drop: {rarity}!',
  found: '{player} hat {boxes} geöffnet und das gefunden:\n{drops}',
};
