import type { say } from '../../features/history/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const history: Translation<typeof say> = {
  command: 'Reveja seus recibos e aberturas',
  times: '×{count, number}',
  title: '📜 Seu histórico',
  nothingOlder: 'Nada mais antigo.',
  when: '#{number, number, ::group-off} · {when}',
  choice: '#{number, number, ::group-off} {summary}',
  spent: '−{amount}',
  gained: '+{amount}',
  more: 'e mais',
  pick: 'Ver em detalhes…',
  newer: 'Mais recentes',
  older: 'Mais antigas',
  back: 'Voltar ao histórico',
};
