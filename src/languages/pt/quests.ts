import type { say } from '../../features/quests/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const quests: Translation<typeof say> = {
  command: 'Veja as missões de hoje e da semana e resgate as recompensas',
  title: '🧭 Missões',
  period: '{period, select, daily {**Hoje**} other {**Esta semana**}} · termina {when}',
  progress: '{done, number}/{count, number}',
  ready: 'Pronta para resgatar',
  claimed: 'Resgatada',
  reward: 'Recompensa: {reward}',
  footer: 'Resgate cada recompensa antes que o dia ou a semana dela termine.',
  claim: 'Resgatar',
  claimElsewhere: '{count, plural, =1 {Resgatar missão} other {Resgatar missões}}',
  named: '{name}: {task}',
  received: '🎁 Você recebeu **{reward}**.',
  receivedBefore: 'Você já resgatou **{reward}** com esse botão.',
  noneFinished: 'Não há missão concluída esperando resgate.',
  noQuests: 'Esta loja não tem missões. /help mostra o que ela tem.',

  justFinished: '🧭 {count, plural, =1 {Missão concluída:} other {Missões concluídas:}} {quests}',
  waiting: '🧭 {count, plural, =1 {# missão concluída está} other {# missões concluídas estão}} esperando resgate.',
  next: '🧭 A seguir em /quests:',
  summary: 'Recompensa de missão: {reward} por {quests}',

  open: 'Abra {count, plural, =1 {uma caixa} other {# caixas}}',
  draw: 'Encontre {count, plural, =1 {algo} other {# coisas}} em caixas',
  buy: 'Compre {count, plural, =1 {algo} other {# coisas}}',
  sell: 'Venda {count, plural, =1 {um item} other {# itens}}',
  craft: 'Fabrique {count, plural, =1 {um item} other {# itens}}',
  deal: 'Termine {count, plural, =1 {uma partida} other {# partidas}} de Topa ou Não Topa',
  trade: 'Conclua {count, plural, =1 {uma troca} other {# trocas}}',
  daily: 'Resgate sua recompensa diária{count, plural, =1 {} other { em # dias diferentes}}',
  claimSpawn: 'Ganhe {count, plural, =1 {um spawn} other {# spawns}}',

  openOf: 'Abra {count, number} × {of}',
  drawOf: 'Encontre {count, number} × {of} em caixas',
  buyOf: 'Compre {count, number} × {of}',
  sellOf: 'Venda {count, number} × {of}',
  craftOf: 'Fabrique {count, number} × {of}',
  dealOf: 'Termine {count, plural, =1 {uma partida} other {# partidas}} na mesa {of}',
  tradeOf: 'Conclua {count, plural, =1 {uma troca} other {# trocas}} com {of} em um dos lados',
  claimSpawnOf: 'Ganhe {count, plural, =1 {um spawn} other {# spawns}} de {of}',
};
