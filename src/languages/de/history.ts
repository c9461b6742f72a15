import type { say } from '../../features/history/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const history: Translation<typeof say> = {
  command: 'Sieh dir deine Belege und Öffnungen an',
  times: '×{count, number}',
  title: '📜 Dein Verlauf',
  nothingOlder: 'Nichts Älteres.',
  when: '#{number, number, ::group-off} · {when}',
  choice: '#{number, number, ::group-off} {summary}',
  spent: '−{amount}',
  gained: '+{amount}',
  more: 'und mehr',
  pick: 'Einen Vorgang ganz ansehen…',
  newer: 'Neuer',
  older: 'Älter',
  back: 'Zum Verlauf',
};
