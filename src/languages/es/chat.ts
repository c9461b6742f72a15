import type { say } from '../../features/chat/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const chat: Translation<typeof say> = {
  summary: 'Pago por chatear',
  inStats: 'Chat',
};
