import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('collection', {
  command: 'See what you have collected, and where to find the rest',
  userOption: 'Whose collection (default: yours)',
  setOption: 'A rarity or a tag, to see what it is missing',
  neverPlayed: '{user} has no collection here yet. /shop gets them started.',

  title: '📖 Collection',
  everything: 'Everything',
  headline: '{user} has collected **{found, number} / {all, number}**',
  headlineWithShare: '{user} has collected **{found, number} / {all, number}** ({share})',
  fraction: '{found, number} / {all, number}',
  collected: '{found, number} / {all, number} collected',
  sets: 'Sets',
  staysCollected: 'An item stays collected after it is sold, used or traded.',
  pickRarity: 'See what is missing…',
  pickSet: 'See what a set is missing…',

  stillMissing: '### Still missing',
  nothingMissing: '### 🏆 Nothing is missing!',
  boxNotOnSale: '{box} {chance} (not on sale)',
  soldInShop: 'sold in /shop',
  nowhere: 'No box drops it, and it is not on sale',
  beforePity: 'Chances are before pity, for one draw or for a whole booster.',
  back: 'Back to collection',
});
