import { defineMessages } from './define.ts';

export const say = defineMessages('lists', {
  andMore: 'and {count, number} more',
  more: '{count, number} more',
  formerMember: 'a former member',
});
