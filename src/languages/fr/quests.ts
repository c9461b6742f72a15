import type { say } from '../../features/quests/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const quests: Translation<typeof say> = {
  command: 'Voir les quêtes du jour et de la semaine, et récupérer leurs récompenses',
  title: '🧭 Quêtes',
  period: '{period, select, daily {**Aujourd’hui** · fin {when}} other {**Cette semaine** · fin {when}}}',
  progress: '{done, number}/{count, number}',
  ready: 'À récupérer',
  claimed: 'Récupérée',
  reward: 'Récompense : {reward}',
  footer: 'Récupère chaque récompense avant la fin de sa journée ou de sa semaine.',
  claim: 'Récupérer',
  claimElsewhere: '{count, plural, one {Récupérer la quête} other {Récupérer les quêtes}}',
  named: '{name} : {task}',
  received: '🎁 Tu as reçu **{reward}**.',
  receivedBefore: 'Tu as déjà récupéré **{reward}** avec ce bouton.',
  noneFinished: 'Aucune quête terminée n’est à récupérer.',
  noQuests: 'Cette boutique n’a pas de quêtes. /help montre ce qu’elle propose.',

  justFinished: '🧭 {count, plural, one {Quête terminée :} other {Quêtes terminées :}} {quests}',
  waiting: '🧭 {count, plural, one {# quête terminée} other {# quêtes terminées}} à récupérer.',
  next: '🧭 À suivre dans /quests :',
  summary: 'Quête : {reward} pour {quests}',

  open: 'Ouvrir {count, plural, one {un coffre} other {# coffres}}',
  draw: 'Trouver {count, plural, one {quelque chose} other {# éléments}} dans des coffres',
  buy: 'Acheter {count, plural, one {quelque chose} other {# éléments}}',
  sell: 'Vendre {count, plural, one {un objet} other {# objets}}',
  craft: 'Fabriquer {count, plural, one {un objet} other {# objets}}',
  deal: 'Finir {count, plural, one {une partie} other {# parties}} de Deal or No Deal',
  trade: 'Conclure {count, plural, one {un échange} other {# échanges}}',
  daily: 'Récupérer ta récompense du jour{count, plural, =1 {} other { # fois}}',
  claimSpawn: 'Gagner {count, plural, one {un spawn} other {# spawns}}',

  openOf: 'Ouvrir {count, number} × {of}',
  drawOf: 'Trouver {count, number} × {of} dans des coffres',
  buyOf: 'Acheter {count, number} × {of}',
  sellOf: 'Vendre {count, number} × {of}',
  craftOf: 'Fabriquer {count, number} × {of}',
  dealOf: 'Finir {count, plural, one {une partie} other {# parties}} à la table {of}',
  tradeOf: 'Conclure {count, plural, one {un échange} other {# échanges}} avec {of} d’un côté ou de l’autre',
  claimSpawnOf: 'Gagner {count, plural, one {un spawn} other {# spawns}} avec {of}',
};
