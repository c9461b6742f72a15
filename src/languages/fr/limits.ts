import type { say } from '../../features/limits/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const limits: Translation<typeof say> = {
  group: 'Plafonner tes dépenses, ou faire une pause',
  statusCommand: 'Voir tes limites, et tes dépenses face à tes gains',
  spendCommand: 'Plafonner tes dépenses du jour en coffres, jeux de hasard et mises de deal',
  currencyOption: 'Quelle monnaie plafonner',
  amountOption: 'Le maximum à dépenser par jour, ou « none » pour supprimer le plafond',
  pauseCommand: 'Bloquer coffres, recharges et deals pour un temps. C’est irrévocable',
  daysOption: 'Pour combien de jours',

  title: '🛡️ Tes limites',
  pausedUntil: '⏸️ **Tu es en pause** jusqu’au {until}.',
  notPaused: 'Tu n’es pas en pause.',
  countRestarts: 'Le décompte du jour repart à zéro {when}.',
  caps: 'Plafonds par jour',
  noCaps: 'Aucun. Un plafond limite tes dépenses en coffres, jeux de hasard et mises de deal.',
  capLeft: '{cap} par jour, il reste {left}',
  capEnds: 'prend fin {when}',
  capRises: 'passe à {cap} {when}',
  today: 'Aujourd’hui',
  allTime: 'Depuis le début',
  noStakes: 'Ni dépense ni gain.',
  even: 'Dépenses {spent}, gains {won} : à l’équilibre',
  down: 'Dépenses {spent}, gains {won} : perte de {net}',
  up: 'Dépenses {spent}, gains {won} : profit de {net}',
  howCounted:
    'Un objet gagné compte pour sa valeur de revente du moment, et un objet dépensé pour son prix en boutique. Les familiers, les améliorations et les coffres non ouverts ne comptent pas.',
  pickCurrency: 'Fixer ou modifier un plafond…',
  takePause: 'Faire une pause',
  pauseLonger: 'Prolonger la pause',
  confirm: 'Confirmer',
  cancel: 'Annuler',

  capFormTitle: 'Fixer un plafond par jour',
  capLabel: 'Le maximum à dépenser par jour',
  capPlaceholder: 'Un montant, ou « none » pour aucun plafond',
  confirmCapTitle: '🛡️ Modifier ton plafond ?',
  cap: '{applies, select, later {Un plafond de {cap} par jour, après un jour d’attente} other {Un plafond de {cap} par jour}}',
  noCap:
    '{applies, select, later {Aucun plafond en {currency}, après un jour d’attente} other {Aucun plafond en {currency}}}',
  capSet:
    '{applies, select, later {✅ Un plafond de {cap} par jour, après un jour d’attente.} other {✅ Un plafond de {cap} par jour.}}',
  noCapSet:
    '{applies, select, later {✅ Aucun plafond en {currency}, après un jour d’attente.} other {✅ Aucun plafond en {currency}.}}',
  appliesAtOnce:
    'Il s’applique tout de suite aux coffres, aux jeux de hasard et aux mises de deal, et tes dépenses d’aujourd’hui comptent. Le relever ou le supprimer ensuite prend un jour.',
  appliesLater:
    'Ton plafond actuel reste en place 24 heures après ta confirmation. Pour annuler le changement, fixe de nouveau ce plafond.',

  pauseFormTitle: 'Faire une pause',
  pauseLabel: 'Pour combien de jours ? (1 à {most, number})',
  confirmPauseTitle: '⏸️ Faire une pause ?',
  pause: 'Une pause de {days, plural, one {# jour} other {# jours}}',
  pauseUntil: '**Une pause de {days, plural, one {# jour} other {# jours}}**, jusqu’au {until}.',
  whilePaused:
    'Tu ne pourras ni acheter ou ouvrir de coffres, ni recharger, ni commencer un deal. Tes ordres du marché pour des coffres sont annulés. Tu gardes tout ce que tu as, et tu peux toujours récupérer ta récompense du jour, acheter et vendre des objets, et finir une partie en cours.',
  cannotBeUndone: '**Elle ne peut être ni révoquée ni raccourcie**, ni par toi ni par un admin.',

  notForThem:
    'L’autre joueur ne peut pas recevoir de coffres à ces conditions pour le moment. Essaie sans les coffres.',
  paused:
    '⏸️ Tu as choisi de faire une pause jusqu’au {until} : les coffres, les recharges et les nouveaux deals sont bloqués, et rien n’a été dépensé. Tu peux toujours acheter le reste.',
  boxesInCart: 'Pour payer ton panier, enlève d’abord les coffres.',
  overCap:
    '🛡️ Il faudrait {wanted}, et il reste {left} sur ton plafond de {cap} par jour, donc rien n’a été dépensé. Le décompte repart à zéro {when}.',
  capUnchanged: 'Tu as déjà choisi {cap}. Pour changer, indique un autre montant.',
  noCapUnchanged: 'Tu as déjà choisi de n’avoir aucun plafond en {currency}. Pour changer, indique un montant.',
  limitsChanged: 'Tu as modifié tes limites depuis cette question, donc rien n’a été fait. Vérifie-les de nouveau.',
  pausedForLonger:
    'Tu es déjà en pause jusqu’au {until}, et une pause ne se raccourcit pas. Pour la prolonger, indique plus de jours.',
};
