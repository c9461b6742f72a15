import type { say as sayOfAmounts } from '../../catalog/amounts/messages.ts';
import type { say as sayOfBot } from '../../discord/messages.ts';
import type { say as sayOfLists } from '../../messages/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const amounts: Translation<typeof sayOfAmounts> = {
  withSymbol: '{symbol}\u00a0{figure}',
  ofCurrency: '{figure} {currency}',
  several: '{count, number} × {name}',
  nothing: 'nada',
  free: 'grátis',
  freeWayToPay: 'Grátis',
};

export const bot: Translation<typeof sayOfBot> = {
  failed:
    'Algo deu errado do nosso lado. Uma ação acontece por inteiro ou não acontece, e /history mostra qual foi o caso. Se isso se repetir, passe esta referência a quem hospeda o bot: `{reference}`',
};

export const lists: Translation<typeof sayOfLists> = {
  andMore: 'e mais {count, number}',
  more: 'mais {count, number}',
  formerMember: 'um ex-membro',
};
