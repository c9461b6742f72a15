import type { say } from '../../features/inventory/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const inventory: Translation<typeof say> = {
  inventoryCommand: 'Voir ce que tu possèdes',
  userOption: 'L’inventaire de qui (le tien par défaut)',
  filterOption: 'Un type, une rareté, un tag ou une partie d’un nom',

  ownTitle: '🎒 Ton inventaire',
  othersTitle: '🎒 Inventaire',
  notPlayed: '{user} n’a pas encore joué ici. Tout commence avec /shop.',
  empty: 'Rien ici pour l’instant. Il y a des coffres dans /shop.',
  noMatch: 'Rien ici ne correspond à « {filter} ».',
  levelMark: 'niveau {level, number}',
  activeMark: '⭐ actif',
  retiredMark: '*(retiré)*',
  perks: 'Avantages actifs',
  wearsOff: '{item} prend fin {when}',
  count: '{items, plural, one {# objet} other {# objets}} de {kinds, plural, one {# sorte} other {# sortes}}',

  collected: '{bar} {found, number} sur {all, number} en collection',
  onMarket: '🏷️ {count, number} en réserve pour des ordres du marché : /market orders',
  pickOwn: 'Ouvrir, utiliser, vendre ou verrouiller…',
  pickOthers: 'Regarder de plus près…',
  pickFilter: 'Afficher seulement…',
  everything: 'Tout',
  kind: '{kind, select, box {Coffres} item {Objets} upgrade {Améliorations} pet {Familiers} other {Monnaies}}',

  noneLeft: 'Il n’en reste plus.',
  retired: '*Retiré : la boutique ne l’a plus.*',
  youOwn: 'Tu possèdes',
  theyOwn: 'Ce joueur possède',
  use: 'Utiliser',
  sellSome: 'En vendre…',
  lock: 'Verrouiller',
  unlock: 'Déverrouiller',
  makeActive: 'Rendre actif',
  back: 'Retour',
  seeInShop: 'Voir en boutique',
  saleTitle: 'En vendre combien ?',
  quantityLabel: 'Quantité',
  locked: '🔒 Verrouillé. Il ne sera ni vendu, ni utilisé, ni dépensé.',
  unlocked: '🔓 Déverrouillé.',
  petChosen: '⭐ C’est maintenant ton familier actif.',

  itemLocked: 'Tu as verrouillé {thing}, donc rien n’a été dépensé. Déverrouille d’abord cet objet dans /inventory.',
  noRoom:
    'Ça ne rentre pas : il faudrait {used, plural, one {# emplacement} other {# emplacements}}, et tu en as {total, number}. Libère {over, plural, one {# emplacement} other {# emplacements}} dans /inventory, ou cherches-en d’autres dans /shop. Vendre ou jeter tous les exemplaires d’un objet libère son emplacement.',
  othersNoRoom:
    'Ça ne rentre pas : il faudrait {used, plural, one {# emplacement} other {# emplacements}}, et {user} en a {total, number}. Demande-lui d’abord de faire de la place.',
};
