import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('amounts', {
  withSymbol: '{symbol}{figure}',
  ofCurrency: '{figure} {currency}',
  several: '{count, number} × {name}',
  nothing: 'nothing',
  free: 'free',
  freeWayToPay: 'Free',
});
