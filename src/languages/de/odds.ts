import type { say } from '../../features/odds/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const odds: Translation<typeof say> = {
  command: 'Sieh die genauen Chancen einer Box und dein Pity',
  boxOption: 'Welche Box',
  notOnSale: 'nicht im Verkauf',

  title: '{box} · Chancen',
  intro: 'Genaue Chancen je Ziehung. Eine Box hat {draws, plural, one {# Ziehung} other {# Ziehungen}}.',
  boosterIntro:
    'Genaue Chancen. Eine Box hat {draws, plural, one {# Ziehung} other {# Ziehungen}}, in dieser Reihenfolge.',
  saleOver: 'Sie ist nicht mehr im Verkauf. Die du schon hast, öffnest du weiter mit diesen Chancen.',
  saleBegins: 'Im Verkauf ab {when}.',
  saleEnds: 'Im Verkauf bis {when}. Die du hast, kannst du auch danach öffnen.',
  seeInShop: 'Im Shop ansehen',

  withPity: '{chance} mit Pity',
  nextDraw: 'deine nächste Ziehung {chance}',
  longRun: '{chance} auf lange Sicht',
  unranked: 'Gewinne ohne Seltenheit **{chance}**',
  nothing: 'Nichts **{chance}**',

  perBoxHeading: '### In einer Box',
  perBox: '{rarity} **{chance}** · {mean} pro Box',
  beforePity: 'Die Chance auf mindestens eins und die mittlere Anzahl, ohne Pity.',
  slotHeading: '**Ziehung {first, number}**',
  slotsHeading: '**Ziehungen {first, number} bis {last, number}**, jeweils',
  drawsHeading: '### Ziehung für Ziehung',
  specialHeading: '### ✨ {name}',
  special:
    '**{chance}** der Boxen enthalten stattdessen das hier. Es hat kein Pity und lässt deine Zähler, wie sie sind.',
  bonus: '🎁 Zu jeder Box gibt es außerdem **{bonus}**.',
  newFirst:
    '🆕 Neues zuerst: Steht die Seltenheit fest, bekommst du etwas, das du noch nie hattest, solange es so etwas gibt. Die Chancen unten gelten für danach.',
  boosterPrizes: 'Die Chance auf mindestens eins pro Box, ohne Pity:',

  pityHeading: '### Pity',
  slotPity: 'Dieses Pity zählt nur {draws, plural, one {diese Ziehung} other {diese # Ziehungen}} jeder Box.',
  hardPity: '{rarity} oder seltener ist spätestens bei Ziehung {hard, number} garantiert.',
  softPity: '{rarity} oder seltener steigt ab Ziehung {from, number} um {step} Prozentpunkte pro Ziehung.',
  softAndHardPity:
    '{rarity} oder seltener steigt ab Ziehung {from, number} um {step} Prozentpunkte pro Ziehung und ist spätestens bei Ziehung {hard, number} garantiert.',
  misses: '> Du: **{misses, plural, one {# Ziehung} other {# Ziehungen}}** ohne Treffer',
  guaranteed: '{left, plural, =1 {garantiert bei der **nächsten Ziehung**} other {garantiert in spätestens **#**}}',
  sharedCounters: 'Deine Zähler gelten auch für {boxes}.',
  countersCarryOver: 'Deine Zähler werden in spätere Banner dieser Gruppe übernommen.',

  featuredHeading: '### Rate-up',
  featured: '⭐ {names}: {share} der Drops von {rarity}.',
  featuredAfterMiss: '⭐ {names}: {share} der Drops von {rarity}, und nach einem Fehlschlag garantiert.',
  featuredNext: '> Du: Dein nächster Drop von {rarity} ist **garantiert Rate-up**',
};
