import type { say as sayOfAmounts } from '../../catalog/amounts/messages.ts';
import type { say as sayOfBot } from '../../discord/messages.ts';
import type { say as sayOfLists } from '../../messages/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const amounts: Translation<typeof sayOfAmounts> = {
  withSymbol: '{figure}\u00a0{symbol}',
  ofCurrency: '{figure} {currency}',
  several: '{count, number} × {name}',
  nothing: 'rien',
  free: 'gratuit',
  freeWayToPay: 'Gratuit',
};

export const bot: Translation<typeof sayOfBot> = {
  failed:
    'Un problème est survenu de notre côté. Une action se fait entièrement ou pas du tout, et /history te dit ce qu’il en est. Si ça se répète, donne cette référence à l’hébergeur du bot : `{reference}`',
};

export const lists: Translation<typeof sayOfLists> = {
  andMore: 'et {count, plural, one {# autre} other {# autres}}',
  more: '{count, plural, one {# autre} other {# autres}}',
  formerMember: 'un ancien membre',
};
