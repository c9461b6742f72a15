import type { say as sayOfAmounts } from '../../catalog/amounts/messages.ts';
import type { say as sayOfBot } from '../../discord/messages.ts';
import type { say as sayOfLists } from '../../messages/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const amounts: Translation<typeof sayOfAmounts> = {
  withSymbol: '{figure}\u00a0{symbol}',
  ofCurrency: '{figure} {currency}',
  several: '{count, number} × {name}',
  nothing: 'nichts',
  free: 'gratis',
  freeWayToPay: 'Gratis',
};

export const bot: Translation<typeof sayOfBot> = {
  failed:
    'Bei uns ist etwas schiefgelaufen. Eine Aktion geschieht ganz oder gar nicht; in /history siehst du, was zutrifft. Passiert das öfter, gib dem Host des Bots diese Kennung: `{reference}`',
};

export const lists: Translation<typeof sayOfLists> = {
  andMore: 'und {count, number} weitere',
  more: '{count, number} weitere',
  formerMember: 'ein ehemaliges Mitglied',
};
