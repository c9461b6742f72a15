import type { say } from '../../features/wallet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wallet: Translation<typeof say> = {
  balanceCommand: 'Sieh nach, was du ausgeben kannst',
  balanceTitle: 'Guthaben von {player}',
  setAside: '🏷️ Für Marktaufträge reserviert',

  dailyCommand: 'Hol dir die heutige Belohnung',
  dailyTitle: '🌅 Tagesbelohnung',
  received: 'Du hast **{reward}** erhalten.',
  perksAdded: '✨ Davon durch deine Boni: {bonus}.',
  streak: '🔥 {days, plural, one {# Tag} other {# Tage}} in Folge!',
  rolesAdded: '🎖️ Davon durch deine Rollen: {pay}.',
  streakAdded: '🎁 Davon durch deine Serie: {reward}.',
  streakCounted: 'Der heutige Tag zählt für deine Serie.',
  nextStreakReward:
    '{days, plural, =1 {Komm morgen wieder} other {Halte deine Serie noch # Tage}} und hol dir **{reward}**.',
  needsRole: 'Die Tagesbelohnung gibt es hier nur mit der Rolle {roles}.',
  dailyReady: '/daily ist bereit.',
  nextDaily: 'Dein nächstes /daily gibt es {when}.',
  dailySummary: 'Tagesbelohnung: {reward}',

  alreadyClaimed: 'Du hast die heutige Belohnung schon abgeholt. Komm {when} wieder.',
  noDaily: 'In diesem Shop gibt es keine Tagesbelohnung. /help zeigt, was es stattdessen gibt.',
  holdingFull: 'Damit könntest du bei {thing} über 10^15 kommen, und mehr kann niemand besitzen. Gib erst etwas aus.',
  shortfall: 'Du brauchst noch {missing}.',
  canSell: 'Du hast Items, die du mit /sell verkaufen kannst.',
  canSellLater: 'Öffne Boxen und verkaufe deine Duplikate mit /sell.',
  canWin: 'In /deal kannst du etwas gewinnen, am Tisch {table}.',
  canFind: 'Sieh dir {product} im Shop an.',
  canTopUp: 'Bei /topup gibt es Pakete für Spielgeld.',
  noWayToMore: 'Nimm etwas Günstigeres oder schau in /help, wie du an mehr kommst.',
  inStats: 'Tagesbelohnungen',
};
