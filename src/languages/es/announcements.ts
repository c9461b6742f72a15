import type { say } from '../../features/announcements/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const announcements: Translation<typeof say> = {
  title: '📣 ¡Drop de rareza {rarity}!',
  found: '{player} abrió {boxes} y encontró\n{drops}',
};
