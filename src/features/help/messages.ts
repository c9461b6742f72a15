import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('help', {
  command: 'Take the tour',
  title: '❔ Welcome to {shop}',
  stepPick: '**1.** Pick a box in the shop and add it to your cart.',
  stepOpen: '**2.** Check out, then press **Open all**.',
  stepFind: '**3.** Find what you won in your inventory.',
  stepReturn: '**4.** Come back each day for {reward}.',
  commands: '### Commands',
  footer: 'It is all play money. The odds shown are the odds used, the same for everyone.',
});
