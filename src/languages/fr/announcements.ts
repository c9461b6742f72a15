import type { say } from '../../features/announcements/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const announcements: Translation<typeof say> = {
  title: '📣 Drop {rarity} !',
  found: '{player} a ouvert {boxes} et trouvé\n{drops}',
};
