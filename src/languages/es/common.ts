import type { say as sayOfAmounts } from '../../catalog/amounts/messages.ts';
import type { say as sayOfBot } from '../../discord/messages.ts';
import type { say as sayOfLists } from '../../messages/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const amounts: Translation<typeof sayOfAmounts> = {
  withSymbol: '{symbol}{figure}',
  ofCurrency: '{figure} {currency}',
  several: '{count, number} × {name}',
  nothing: 'nada',
  free: 'gratis',
  freeWayToPay: 'Gratis',
};

export const bot: Translation<typeof sayOfBot> = {
  failed:
    'Algo falló de nuestro lado. Una acción se hace entera o no se hace, y /history muestra qué pasó. Si se repite, dale esta referencia a quien aloja el bot: `{reference}`',
};

export const lists: Translation<typeof sayOfLists> = {
  andMore: 'y {count, number} más',
  more: '{count, number} más',
  formerMember: 'un exmiembro',
};
