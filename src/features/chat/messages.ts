import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('chat', {
  summary: 'Paid for chatting',
  inStats: 'Chat',
});
