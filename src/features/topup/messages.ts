import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('topup', {
  topupCommand: 'Buy a credit pack with play money, through a pretend payment form',
  pretend: 'This is pretend. No real money goes in or comes out, and the bot will never ask for a real card.',

  storeTitle: '💳 Credit store',
  noPacks: 'This shop has no packs on sale. /shop shows what it does have.',
  gives: 'Gives {goods}',
  pickPack: 'Choose a pack…',
  packChoice: '{goods} for {prices}',

  formTitle: '💳 Pretend payment',
  order: '{pack}: {goods}',
  total: 'Total: **{total}** from your play wallet',
  cardNumber: 'Card number',
  pretendCardNumber: 'CAWW CAWW CAWW CAWW',
  cardholder: 'Name on card',
  pretendCardholder: 'Prof. Ima Pretend',
  expiry: 'Expires',
  pretendExpiry: 'Nevermore',
  securityCode: 'Security code',
  pretendSecurityCode: 'Shh',
  address: 'Billing address',
  pretendAddress: 'Third Chimney on the Left, Nowhere',
  payWith: 'Pay with {price}',
  fillIn: 'Fill in pretend details',
  accept: 'Accept',
  cancel: 'Cancel',

  receiptTitle: '✅ Pretend payment accepted',
  received: 'Thank you, {player}! You received **{goods}**.',
  paid: 'Paid **{total}** for {pack}.',
  receiptNumber: 'Receipt #{number, number, ::group-off}',
  summary: 'Topped up: {goods} for {total}',

  packGone: 'That pack is no longer sold, and nothing was charged. /topup shows those that are.',
  packChanged: 'This pack has changed, so nothing was charged. Check the new order, then accept again.',
  inStats: 'Top-ups',
});
