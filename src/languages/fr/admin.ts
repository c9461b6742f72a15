import type { say } from '../../features/admin/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const admin: Translation<typeof say> = {
  group: 'Gérer la boutique du serveur',
  notAdmin:
    'Il faut pour cela la permission Gérer le serveur ou le rôle admin de cette boutique. Demande à un admin de le faire.',
  notAPerson: 'Les bots ne jouent pas. Choisis une personne.',
  cannotPostHere:
    'Je n’ai pas le droit de publier dans ce salon, donc rien n’a été fait. Donne-moi ici Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers, ou essaie un autre salon. Un fil demande Envoyer des messages dans les fils, et ne doit pas être verrouillé.',
  neverPlayed: '{player} n’a pas encore joué ici, et ne possède donc rien. /admin grant peut l’aider à démarrer.',

  stats: 'Stats',
  audit: 'Audit',
  settings: 'Paramètres',
  inspect: 'Inspecter',
  undo: 'Révoquer',
  back: 'Retour',
  newer: 'Plus récent',
  older: 'Plus ancien',
  emptyList: 'Rien',
  labelled: '{label} : {value}',

  grantCommand: 'Donner de l’argent ou des objets',
  grantUserOption: 'À qui',
  grantItemOption: 'Quoi donner',
  takeCommand: 'Prendre de l’argent ou des objets',
  takeUserOption: 'À qui',
  takeItemOption: 'Quoi prendre',
  amountOption: 'Combien, par exemple 3 ou 7,99',
  kindNote: '{kind, select, currency {monnaie} box {coffre} upgrade {amélioration} pet {familier} other {objet}}',
  retiredNote:
    '{kind, select, currency {monnaie retirée} box {coffre retiré} upgrade {amélioration retirée} pet {familier retiré} other {objet retiré}}',
  heldNote: 'possède {amount}',
  granted: '🎁 Tu as donné **{goods}** à {player}.',
  took: '✂️ Tu as pris **{goods}** à {player}.',
  nowHas: 'Ce joueur a maintenant {amount}.',
  nowHasLevel: 'Ce joueur a maintenant {name} au niveau {level, number}.',
  reference: 'Opération {reference}',
  grantSummary: 'Un admin a donné {goods}',
  takeSummary: 'Un admin a pris {goods}',
  petOwnedOnce:
    '{player} a {amount}, et un familier ne se possède qu’une fois, donc rien n’a été fait. Donne moins, ou autre chose.',
  pastTopLevel:
    '{player} a {name} au niveau {level, number}, et son niveau max est {top, number}, donc rien n’a été fait. Donne moins, ou autre chose.',
  pastHoldingLimit:
    '{player} a {amount}, et un avoir est limité à 10^15 unités minimales, donc rien n’a été fait. Donne moins, ou autre chose.',
  holdsTooFew: '{player} a {amount}, donc rien n’a été pris. Ne prends pas plus que ça.',
  levelTooLow: '{player} a {name} au niveau {level, number}, donc rien n’a été pris. Ne prends pas plus que ça.',

  undoCommand: 'Révoquer une opération d’un joueur',
  undoOption: 'Sa référence, voir /admin inspect',
  undoTitle: '↩️ Révoquer l’opération n° {number, number, ::group-off} ?',
  undid: '↩️ Opération n° {number, number, ::group-off} de {player} révoquée.',
  takenBack: 'Repris : **{goods}**',
  givenBack: 'Rendu : **{goods}**',
  onlyHoldingsChange:
    'Seuls les avoirs changent. Les tirages, la pity, les parties et les récompenses du jour ne reviennent pas en arrière, et un achat compte toujours dans sa limite et son stock.',
  undoSummary: 'Un admin a révoqué l’opération n° {number, number, ::group-off}. Repris : {taken} ; rendu : {returned}',
  unknownOperation:
    'Aucune opération de ce serveur n’a cette référence. Copies-en une en entier depuis /admin inspect.',
  notUndoable:
    'L’opération n° {number, number, ::group-off} ({summary}) est irrévocable : rétablir les avoirs d’un seul joueur n’y suffirait pas. Corrige-la avec /admin grant et /admin take.',
  alreadyUndone:
    'L’opération n° {number, number, ::group-off} a déjà été révoquée. « Inspecter » montre où en sont les choses.',
  goodsGone:
    '{player} n’a plus {goods}, donc rien n’a été révoqué. Révoque d’abord l’opération plus récente qui a fait cette dépense, ou utilise /admin grant et /admin take.',
  levelMoved: '{upgrade} a changé de niveau depuis, donc rien n’a été révoqué. Révoque d’abord ce changement.',

  inspectCommand: 'Voir les avoirs et opérations d’un joueur',
  inspectOption: 'De qui',
  money: 'Argent',
  things: 'Éléments ({kinds, plural, one {# sorte} other {# sortes}})',
  operations: 'Opérations',
  operationNumber: 'n° {number, number, ::group-off}',
  undoneNote: 'révoquée',
  finalNote: 'irrévocable',
  nothingOlder: 'Rien de plus ancien.',
  pickToUndo: 'Révoquer une opération…',
  theirInventory: 'Son inventaire',

  auditCommand: 'Vérifier le registre et les actions des admins',
  balancedTitle: '✅ Le registre est juste',
  checked:
    '{holdings, plural, one {# avoir vérifié} other {# avoirs vérifiés}} d’après {entries, plural, one {# écriture} other {# écritures}}.',
  unbalancedTitle: '⚠️ Le registre n’est pas juste',
  discrepancy: '- {player} a {held} unités minimales de {asset}, le registre en donne {explained}',
  brokenBalance:
    '- {player} a {held} unités minimales de {asset}, le registre en donne {explained} ; son solde cumulé diverge à l’opération n° {number, number, ::group-off}',
  changedFromOutside:
    'La base de données a été modifiée en dehors du bot. Demande à l’hébergeur du bot de lancer `ravenbox audit`.',

  loggedBalancesSet: '{admin} a défini {count, plural, one {# solde} other {# soldes}} depuis un fichier ({currency})',
  loggedBalancesAdded:
    '{admin} a crédité {count, plural, one {# solde} other {# soldes}} depuis un fichier ({currency})',
  loggedBalancesUndo: '{admin} a révoqué l’import de {count, plural, one {# solde} other {# soldes}} ({currency})',
  balanceImport: '{count, plural, one {# solde} other {# soldes}}',
  logTitle: '🧾 Actions des admins',
  emptyLog: 'Aucune pour l’instant.',
  commandLine: 'La ligne de commande',
  loggedReseed: '{admin} a appliqué **{name}** comme version {version, number, ::group-off}',
  loggedRollback:
    '{admin} a restauré la version {to, number, ::group-off}, comme version {version, number, ::group-off}',
  loggedGrant: '{admin} a donné **{goods}** à {player} (n° {number, number, ::group-off})',
  loggedTake: '{admin} a pris **{goods}** à {player} (n° {number, number, ::group-off})',
  loggedUndo: '{admin} a révoqué l’opération n° {number, number, ::group-off} de {player}',
  loggedGift: '{admin} a publié un cadeau : **{goods}**',
  loggedCode: '{admin} a créé le code {code} pour **{goods}**',
  loggedGiftEnd: '{admin} a mis fin à un cadeau (**{goods}**), récupéré {claimed, number} fois',
  loggedCodeEnd: '{admin} a mis fin au code {code} après {claimed, plural, one {# utilisation} other {# utilisations}}',
  loggedRole: 'réservé à {role}',
  loggedUses: '{uses, plural, one {# utilisation} other {# utilisations}}',
  loggedExpiry: 'jusqu’au {when}',
  loggedSpawn: '{admin} a publié un spawn dans {channel}',
  loggedSpawnBlocked:
    '⚠️ Je ne peux pas publier de spawns dans {channel}. Donne-moi Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers dans ce salon, ou choisis un autre spawn-channel dans /admin settings.',
  openOrders: '**Marché :** {count, plural, one {# ordre} other {# ordres}} en cours',
  marketTurnover: '{count, plural, one {# transaction} other {# transactions}} pour {paid}, dont {fees} de commissions',
  inEscrow: 'Réservé pour des ordres du marché',
  cancelOrders: 'Annuler ses ordres',
  alsoInEscrow: 'Réservé pour ses ordres du marché : **{goods}**. Annule-les d’abord pour y accéder.',
  ordersCancelled: '↩️ Ordres du marché annulés. {player} retrouve **{goods}**.',
  loggedOrdersCancel: '{admin} a annulé les ordres du marché de {player} (n° {number, number, ::group-off})',
  ordersDiscrepancy: '{player} a {held} de {asset} en réserve, mais ses ordres en cours en retiennent {explained}.',
  fillsDiscrepancy:
    'Le marché a déplacé {held} de {asset} pour {player}, mais ses transactions en donnent {explained}.',
  feesDiscrepancy:
    'Les acheteurs ont payé {held} de {asset} à {player}, mais les recettes et les commissions font {explained}.',
  loggedPanel: '{admin} a publié un panneau de boutique dans {channel}',
  loggedSettings: '{admin} a modifié les paramètres.',

  statsCommand: 'Voir les flux d’argent et les coffres les plus ouverts',
  period: '{days, plural, =0 {Depuis le début} =1 {Dernières 24 heures} other {# derniers jours}}',
  players: '{players, plural, one {# joueur} other {# joueurs}}, {active, plural, one {# actif} other {# actifs}}.',
  topWishes: '**Les plus souhaités :** {things}',
  topWish: '{thing} ({wishers, number})',
  topBoxes: '### Coffres les plus ouverts',
  topBox:
    '{box} : {opened, plural, one {# ouverture} other {# ouvertures}} par {players, plural, one {# joueur} other {# joueurs}}',
  noneOpened: 'Aucune ouverture.',
  playersHold: 'Les joueurs possèdent {total}',
  made: 'Créé : {total}',
  spent: 'Dépensé : {total}',
  currenciesNotShown: 'Hors affichage : {count, plural, one {# autre monnaie} other {# autres monnaies}}',

  settingsCommand: 'Voir ou modifier les paramètres',
  clearOption: 'Réinitialiser un paramètre',
  settingsTitle: '⚙️ Paramètres',
  howToChange: 'Modifie-les avec les options de /admin settings.',
  saved: 'Enregistré.',
  notSet: 'aucun',
  pickToClear: 'Réinitialiser un paramètre…',
  timeZone: 'Fuseau horaire',
  timeZonePurpose: 'Récompenses, stocks et limites du jour y repartent à minuit',
  language: 'Langue',
  languagePurpose: 'Avec auto : celle du joueur en privé, du serveur en public',
  choice:
    '{choice, select, animated {animé} picture {image} instant {instantané} on {activé} off {désactivé} other {auto}}',
  adminRole: 'Rôle admin',
  adminRolePurpose: 'Donne accès à /admin sans Gérer le serveur',
  dropsChannel: 'Salon des meilleurs drops',
  dropsChannelPurpose: 'Les drops les plus rares y sont annoncés',
  dropsChannelGreeting: 'Les drops de la plus haute rareté sont annoncés ici.',
  spawnChannel: 'Salon des spawns',
  spawnChannelPurpose: 'Les spawns y apparaissent, s’il y en a',
  spawnChannelGreeting:
    'Des spawns apparaissent ici quand on discute. Appuie sur Participer pour tenter d’en gagner un.',
  adminChannel: 'Salon admin',
  adminChannelPurpose: 'Chaque action admin y est publiée',
  adminChannelGreeting: 'Chaque action admin est publiée ici.',
  revealStyle: 'Style d’ouverture',
  revealStylePurpose: 'L’aspect d’une ouverture',
  trading: 'Échanges',
  tradingPurpose: 'Si les joueurs peuvent échanger et offrir',
  tradeAfterDays: 'Jours avant d’échanger',
  tradeAfterDaysPurpose: 'Ancienneté requise des deux joueurs sur le serveur, contre le farm par doubles comptes',
  tradeAfterDaysOption: 'Ancienneté requise des deux joueurs pour échanger',
  couldNotPost:
    '⚠️ Je n’ai pas pu publier dans {channel}. Donne-moi Voir le salon, Envoyer des messages et Intégrer des liens dans ce salon.',
  notManager: 'Seule une personne avec Gérer le serveur peut changer le rôle admin. Demande à l’une d’elles.',
  everyoneAsAdmin: 'Tous les membres deviendraient admins. Choisis un rôle dédié.',
  setAndCleared: 'Cela définit et réinitialise le même paramètre. Réessaie avec un seul des deux.',
  unknownTimeZone:
    'Aucun fuseau horaire ne s’appelle « {typed} ». Tape une grande ville et choisis parmi les suggestions.',
  grantsInStats: 'Donné par les admins',
  takesInStats: 'Pris par les admins',
  undosInStats: 'Révocations',
};
