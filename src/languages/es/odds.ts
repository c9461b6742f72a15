import type { say } from '../../features/odds/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const odds: Translation<typeof say> = {
  command: 'Mira las probabilidades exactas de una caja y tu pity',
  boxOption: 'Qué caja',
  notOnSale: 'no está a la venta',

  title: '{box} · Probabilidades',
  intro: 'Probabilidades exactas por tirada. Cada caja tiene {draws, plural, one {# tirada} other {# tiradas}}.',
  boosterIntro:
    'Probabilidades exactas. Cada caja tiene {draws, plural, one {# tirada} other {# tiradas}}, en el orden de abajo.',
  saleOver: 'Ya no se vende. Las que tengas se siguen abriendo con estas probabilidades.',
  saleBegins: 'A la venta desde el {when}.',
  saleEnds: 'A la venta hasta el {when}. Las que tengas se podrán abrir después.',
  seeInShop: 'Ver en la tienda',

  withPity: '{chance} con pity',
  nextDraw: 'tu próxima tirada {chance}',
  longRun: '{chance} a largo plazo',
  unranked: 'Premios sin rareza **{chance}**',
  nothing: 'Nada **{chance}**',

  perBoxHeading: '### En una caja',
  perBox: '{rarity} **{chance}** · {mean} por caja',
  beforePity: 'La probabilidad de sacar al menos uno, y la cantidad promedio, sin pity.',
  slotHeading: '**Tirada {first, number}**',
  slotsHeading: '**Tiradas {first, number} a {last, number}**, cada una',
  drawsHeading: '### Tirada por tirada',
  specialHeading: '### ✨ {name}',
  special:
    'El **{chance}** de las cajas trae esto en lugar de lo normal. No tiene pity, y deja tus contadores como están.',
  bonus: '🎁 Cada caja da además **{bonus}**.',
  newFirst:
    '🆕 Primero lo nuevo: una vez decidida la rareza, recibes algo que nunca has tenido, mientras quede. Las probabilidades de abajo son para cuando ya no queda.',
  boosterPrizes: 'La probabilidad de sacar al menos uno en una caja, sin pity:',

  pityHeading: '### Pity',
  slotPity: 'Este pity solo cuenta {draws, plural, one {esta tirada} other {estas # tiradas}} de cada caja.',
  hardPity: 'La rareza {rarity} o superior está garantizada, a más tardar, en la tirada {hard, number}.',
  softPity: 'La rareza {rarity} o superior gana {step} puntos por tirada desde la tirada {from, number}.',
  softAndHardPity:
    'La rareza {rarity} o superior gana {step} puntos por tirada desde la tirada {from, number}, y está garantizada en la {hard, number}.',
  misses: '> Tú: **{misses, plural, one {# tirada} other {# tiradas}}** sin sacarla',
  guaranteed: '{left, plural, =1 {garantizada en la **próxima tirada**} other {garantizada en **#** o menos}}',
  sharedCounters: 'Tus contadores se comparten con {boxes}.',
  countersCarryOver: 'Tus contadores se conservan para los próximos banners de su grupo.',

  featuredHeading: '### Destacados',
  featured: '⭐ {names}: {share} de los drops de rareza {rarity}.',
  featuredAfterMiss: '⭐ {names}: {share} de los drops de rareza {rarity}, con garantía tras un fallo.',
  featuredNext: '> Tú: tu próximo drop de rareza {rarity} será **un destacado garantizado**',
};
