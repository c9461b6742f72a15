import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('panel', {
  command: 'Post a shop front here, for everyone to use',
  title: '🏪 {shop}',
  kit: '🎁 New here? You start with **{kit}**.',
  daily: '🌅 Come back every day for **{reward}**.',
  footer: 'Press any button to begin. Only you see the answer.',
  posted:
    '🏪 The panel is posted. Pin it: it works for good, and catches up with changes to the shop when it is next pressed. To remove it, delete the message.',
});
