import type { say } from '../../features/history/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const history: Translation<typeof say> = {
  command: 'Revoir tes reçus et tes ouvertures',
  times: '×{count, number}',
  title: '📜 Ton historique',
  nothingOlder: 'Rien de plus ancien.',
  when: 'n° {number, number, ::group-off} · {when}',
  choice: 'n° {number, number, ::group-off} {summary}',
  spent: '−{amount}',
  gained: '+{amount}',
  more: 'et plus',
  pick: 'Voir une opération en détail…',
  newer: 'Plus récent',
  older: 'Plus ancien',
  back: 'Retour à l’historique',
};
