import type { say } from '../../features/leaderboard/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const leaderboard: Translation<typeof say> = {
  command: 'Voir qui est en tête sur ce serveur',
  boardOption: 'Une monnaie, Collection, une stat ou Meilleur deal',
  title: '🏆 Classement · {board}',
  rankBy: 'Classer par…',

  collection: 'Collection',
  bestDeal: 'Meilleur deal',
  bestDealIn: 'Meilleur deal en {currency}',
  meaning:
    '{kind, select, currency {Les plus gros soldes} collection {Le plus d’objets différents collectionnés} stat {Les plus hauts totaux sur tous les objets possédés} other {Les plus gros gains en une partie}}',
  meaningAsCounted:
    '{kind, select, currency {Les plus gros soldes} collection {Le plus d’objets différents collectionnés} stat {Les plus hauts totaux sur tous les objets possédés} other {Les plus gros gains en une partie}}, d’après le décompte fait {when}',

  rank: '#{rank, number}',
  place: '{rank} {player} · **{score}**',
  collected: '{count, number} / {total, number}',
  nobody: 'Personne n’est encore classé.',
  ownPlace: '{player} est **#{rank, number}** avec {score}.',
  unranked: '{player} ne figure pas encore dans ce classement.',
  wayIn:
    '{kind, select, currency {/daily et /sell font grimper un solde.} collection {Ouvre un coffre de /shop.} stat {Trouve dans /shop des objets qui ont cette stat.} other {Joue une partie de /deal.}}',
};
