import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('opening', {
  command: 'Open your boxes',
  boxOption: 'Which box',
  countOption: 'How many (default 1)',
  instantOption: 'Skip the animation and the picture',
  payOption: 'What to pay with, for a Gambling box with a choice',

  boxesTitle: '📦 Your boxes',
  noBoxes: 'You have no boxes to open. Get some in /shop.',
  openOne: 'Open one…',
  held: 'You have {count, number}',
  openAll: 'Open all',

  isOpening: '{player} is opening {boxes}',
  alreadySaved: 'Already saved in /history',
  lidLoose: 'The lid is coming loose…',
  feelsLight: 'It feels rather light…',
  oneMore: 'One more to turn over…',
  hereItComes: 'Here it comes…',
  rareDrop: '## {rarity}!',

  glowing: 'Wait. This one is glowing…',
  specialBox: '## ✨ {name}! ✨',
  skip: 'Skip',

  opened: '{player} opened {boxes}',
  boxes: '{count, plural, one {# box} other {# boxes}}',
  number: 'Opening #{number, number, ::group-off}',
  paid: 'Paid {fee}',
  items: '**{count, plural, one {# item} other {# items}}**',
  ofRarity: '{rarity} ×{count, number}',
  firsts: '{count, number} new',
  emptyDraws: '{count, plural, one {# empty draw} other {# empty draws}}',
  specials: '### ✨ {name}{count, plural, =1 {} other { ×#}}!',
  specialTitle: '✨ {name}',
  bonus: '🎁 Bonus: **{bonus}**',
  emptyBox: '*Nothing*',
  openAgain: 'Open again',
  buyMore: 'Buy more',
  alreadyOpened: 'You have already opened these. This is what came out.',
  summary: 'Opened {boxes}; best: {best}',

  drops: '{count, plural, one {# drop} other {# drops}}',

  spareCaption: 'Spare',
  forSpareCaption: 'For a spare',
  newBadge: 'NEW',
  countBadge: '×{count}',
  pileCount: '+{count}',
  pileCaption: 'MORE',

  nothingToOpen: 'You have none of those boxes left. Get more in /shop.',
  choosePrice: 'Nothing was charged. To open {box}, choose a price below.',
  noneHeld: 'You have none of {box} to open. Look for it in /shop.',
  tooFewHeld: 'You have only {held, number} of {box}. Open those, or get more in /shop.',
  openThose: 'Open {count, number}',
});
