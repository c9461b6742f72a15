import type { say } from '../../features/quests/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const quests: Translation<typeof say> = {
  command: 'Sieh die Quests von heute und dieser Woche und hol Belohnungen ab',
  title: '🧭 Quests',
  period: '{period, select, daily {**Heute**} other {**Diese Woche**}} · endet {when}',
  progress: '{done, number}/{count, number}',
  ready: 'Abholbereit',
  claimed: 'Abgeholt',
  reward: 'Belohnung: {reward}',
  footer: 'Hol jede Belohnung ab, bevor ihr Tag oder ihre Woche endet.',
  claim: 'Abholen',
  claimElsewhere: '{count, plural, one {Quest} other {Quests}} abholen',
  named: '{name}: {task}',
  received: '🎁 Du hast **{reward}** erhalten.',
  receivedBefore: 'Mit diesem Button hast du **{reward}** schon abgeholt.',
  noneFinished: 'Keine abgeschlossene Quest wartet aufs Abholen.',
  noQuests: 'In diesem Shop gibt es keine Quests. /help zeigt, was es stattdessen gibt.',

  justFinished: '🧭 {count, plural, one {Quest} other {Quests}} abgeschlossen: {quests}',
  waiting:
    '🧭 {count, plural, one {# abgeschlossene Quest wartet} other {# abgeschlossene Quests warten}} aufs Abholen.',
  next: '🧭 Als Nächstes in /quests:',
  summary: 'Quest-Belohnung: {reward} für {quests}',

  open: 'Öffne {count, plural, one {eine Box} other {# Boxen}}',
  draw: 'Finde {count, plural, one {etwas} other {# Dinge}} in Boxen',
  buy: 'Kaufe {count, plural, one {etwas} other {# Dinge}}',
  sell: 'Verkaufe {count, plural, one {ein Item} other {# Items}}',
  craft: 'Stelle {count, plural, one {ein Item} other {# Items}} her',
  deal: 'Beende {count, plural, one {ein Spiel} other {# Spiele}} Deal or No Deal',
  trade: 'Tausche {count, plural, one {einmal} other {#-mal}}',
  daily: 'Hol deine Tagesbelohnung{count, plural, =1 {} other { an # Tagen}} ab',
  claimSpawn: 'Gewinne {count, plural, one {einen Spawn} other {# Spawns}}',

  openOf: 'Öffne {count, number} × {of}',
  drawOf: 'Finde {count, number} × {of} in Boxen',
  buyOf: 'Kaufe {count, number} × {of}',
  sellOf: 'Verkaufe {count, number} × {of}',
  craftOf: 'Stelle {count, number} × {of} her',
  dealOf: 'Beende {count, plural, one {ein Spiel} other {# Spiele}} am Tisch {of}',
  tradeOf: 'Tausche {count, plural, one {einmal} other {#-mal}} mit {of} auf einer der Seiten',
  claimSpawnOf: 'Gewinne {count, plural, one {einen Spawn} other {# Spawns}} mit {of}',
  inStats: 'Quests',
};
