import type { say } from '../../features/panel/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const panel: Translation<typeof say> = {
  command: 'Poste hier ein Shop-Panel, das alle nutzen können',
  title: '🏪 {shop}',
  kit: '🎁 Neu hier? Du startest mit **{kit}**.',
  daily: '🌅 Komm jeden Tag wieder und hol dir **{reward}**.',
  footer: 'Drück auf einen Button, um loszulegen. Die Antwort siehst nur du.',
  posted:
    '🏪 Das Panel ist gepostet. Pinn es an: Es funktioniert dauerhaft und übernimmt Änderungen am Shop beim nächsten Drücken. Zum Entfernen lösch die Nachricht.',
};
