import type { say } from '../../features/wallet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wallet: Translation<typeof say> = {
  balanceCommand: 'Voir ce que tu as à dépenser',
  balanceTitle: 'Solde de {player}',
  setAside: '🏷️ Réservé pour des ordres du marché',

  dailyCommand: 'Récupérer la récompense du jour',
  dailyTitle: '🌅 Récompense du jour',
  received: 'Tu as reçu **{reward}**.',
  perksAdded: '✨ Dont {bonus} grâce à tes avantages.',
  streak: '🔥 {days, plural, one {# jour} other {# jours}} d’affilée !',
  rolesAdded: '🎖️ Dont {pay} grâce à tes rôles.',
  streakAdded: '🎁 Dont {reward} grâce à ta série.',
  streakCounted: 'Aujourd’hui compte pour ta série.',
  nextStreakReward:
    '{days, plural, =1 {Reviens demain} other {Tiens ta série encore # jours}} pour recevoir **{reward}**.',
  needsRole: 'Ici, la récompense du jour est réservée aux membres qui ont le rôle {roles}.',
  dailyReady: '/daily est disponible.',
  nextDaily: 'Prochain /daily {when}.',
  dailySummary: 'Récompense du jour : {reward}',

  alreadyClaimed: 'Tu as déjà récupéré la récompense du jour. Reviens {when}.',
  noDaily: 'Cette boutique n’a pas de récompense du jour. /help montre ce qu’elle propose.',
  holdingFull: 'Ton avoir en {thing} pourrait dépasser la limite de 10^15 par joueur. Dépenses-en d’abord une partie.',
  shortfall: 'Il te manque {missing}.',
  canSell: 'Tu as des objets à vendre avec /sell.',
  canSellLater: 'Ouvre des coffres, et vends tes doublons avec /sell pour en gagner.',
  canWin: 'Tu peux en gagner dans /deal, à la table {table}.',
  canFind: 'Regarde {product} dans la boutique.',
  canTopUp: '/topup propose des packs contre de l’argent fictif.',
  noWayToMore: 'Choisis quelque chose de moins cher, ou regarde dans /help comment gagner plus.',
  inStats: 'Récompenses du jour',
};
