import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('announcements', {
  title: '📣 {rarity} drop!',
  found: '{player} opened {boxes} and found\n{drops}',
});
