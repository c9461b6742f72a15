import type { say } from '../../features/quests/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const quests: Translation<typeof say> = {
  command: 'Mira las misiones de hoy y de esta semana, y reclama sus recompensas',
  title: '🧭 Misiones',
  period: '{period, select, daily {**Hoy**} other {**Esta semana**}} · termina {when}',
  progress: '{done, number}/{count, number}',
  ready: 'Lista para reclamar',
  claimed: 'Reclamada',
  reward: 'Recompensa: {reward}',
  footer: 'Reclama cada recompensa antes de que termine su día o su semana.',
  claim: 'Reclamar',
  claimElsewhere: '{count, plural, one {Reclamar misión} other {Reclamar misiones}}',
  named: '{name}: {task}',
  received: '🎁 Recibiste **{reward}**.',
  receivedBefore: 'Ya reclamaste **{reward}** con ese botón.',
  noneFinished: 'No hay misiones completadas por reclamar.',
  noQuests: 'Esta tienda no tiene misiones. /help muestra lo que sí tiene.',

  justFinished: '🧭 {count, plural, one {Misión completada:} other {Misiones completadas:}} {quests}',
  waiting: '🧭 Tienes {count, plural, one {# misión completada} other {# misiones completadas}} por reclamar.',
  next: '🧭 Lo siguiente en /quests:',
  summary: 'Recompensa de misión: {reward} por {quests}',

  open: 'Abre {count, plural, one {una caja} other {# cajas}}',
  draw: 'Encuentra {count, plural, one {algo} other {# cosas}} en cajas',
  buy: 'Compra {count, plural, one {algo} other {# cosas}}',
  sell: 'Vende {count, plural, one {un objeto} other {# objetos}}',
  craft: 'Fabrica {count, plural, one {un objeto} other {# objetos}}',
  deal: 'Termina {count, plural, one {una partida} other {# partidas}} de Trato o no trato',
  trade: 'Completa {count, plural, one {un intercambio} other {# intercambios}}',
  daily: 'Reclama tu recompensa diaria{count, plural, =1 {} other { # días}}',
  claimSpawn: 'Gana {count, plural, one {una aparición} other {# apariciones}}',

  openOf: 'Abre {count, number} × {of}',
  drawOf: 'Encuentra {count, number} × {of} en cajas',
  buyOf: 'Compra {count, number} × {of}',
  sellOf: 'Vende {count, number} × {of}',
  craftOf: 'Fabrica {count, number} × {of}',
  dealOf: 'Termina {count, plural, one {una partida} other {# partidas}} en {of}',
  tradeOf: 'Completa {count, plural, one {un intercambio} other {# intercambios}} con {of} en cualquiera de los lados',
  claimSpawnOf: 'Gana {count, plural, one {una aparición} other {# apariciones}} de {of}',
};
