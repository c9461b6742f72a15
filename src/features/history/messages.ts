import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('history', {
  command: 'Look back at your receipts and openings',
  times: '×{count, number}',
  title: '📜 Your history',
  nothingOlder: 'Nothing older.',
  when: '#{number, number, ::group-off} · {when}',
  choice: '#{number, number, ::group-off} {summary}',
  spent: '−{amount}',
  gained: '+{amount}',
  more: 'and more',
  pick: 'See one in full…',
  newer: 'Newer',
  older: 'Older',
  back: 'Back to history',
});
