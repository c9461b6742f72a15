import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('editing', {
  refusedTitle: 'Nothing has changed',
  moreErrors: '…and {count, number} more',
});
