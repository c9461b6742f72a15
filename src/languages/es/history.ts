import type { say } from '../../features/history/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const history: Translation<typeof say> = {
  command: 'Repasa tus recibos y aperturas',
  times: '×{count, number}',
  title: '📜 Tu historial',
  nothingOlder: 'No hay nada más antiguo.',
  when: '#{number, number, ::group-off} · {when}',
  choice: '#{number, number, ::group-off} {summary}',
  spent: '−{amount}',
  gained: '+{amount}',
  more: 'y más',
  pick: 'Ver una operación en detalle…',
  newer: 'Más recientes',
  older: 'Más antiguas',
  back: 'Volver al historial',
};
