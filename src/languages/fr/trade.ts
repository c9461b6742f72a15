import type { say } from '../../features/trade/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const trade: Translation<typeof say> = {
  command: 'Proposer un échange ou un cadeau à un autre joueur',
  userOption: 'Avec qui',
  giveOption: 'Ce que tu donnes (tu pourras en ajouter ensuite)',
  giveAmountOption: 'Combien tu en donnes, par exemple 3 ou 7,99',
  getOption: 'Ce que tu demandes (rien pour un cadeau)',
  getAmountOption: 'Combien tu en demandes',
  theyHave: 'ce joueur en a {count, number}',

  offers: '🤝 {maker} propose un échange à {invited}.',
  sideHeading:
    '{standing, select, open {{giver} **donne**} settled {{giver} **a donné**} other {{giver} **aurait donné**}}',
  emptySide: '*Rien*',
  resale:
    'Valeur de revente : **{value}**{unpriced, plural, =0 {} one {, et # élément que la boutique ne rachète pas} other {, et # éléments que la boutique ne rachète pas}}',
  noResale:
    'Valeur de revente : **aucune**{unpriced, plural, =0 {} one {, et # élément que la boutique ne rachète pas} other {, et # éléments que la boutique ne rachète pas}}',
  gift: '🎁 Un cadeau : {giver} ne reçoit rien en retour.',
  lopsided: '⚖️ Déséquilibré : {giver} donne au moins le double en valeur de revente.',
  fillIn: 'Vous pouvez tous les deux remplir les deux côtés ci-dessous.',
  proposed: '✅ {proposer} a accepté. On attend {partner}.',
  changed: '✅ {proposer} **a modifié l’offre** et l’accepte. On attend {partner}.',
  terms: 'Révision {revision, number, ::group-off} · Rien n’est réservé · Expire {when}',
  settled: '✅ **Échange conclu.**',
  declined: '{invited} a refusé l’offre. Rien n’a changé de mains.',
  withdrawn: '{maker} a annulé l’offre. Rien n’a changé de mains.',
  expired: 'L’offre a expiré. Rien n’a changé de mains.',
  forgotten: 'Cette offre a pris fin. Si elle a été acceptée, elle est dans /history.',

  addToOffered: 'Ajouter à ce qui est proposé…',
  addToAsked: 'Ajouter à ce qui est demandé…',
  held: 'en a {count, number}',
  typeAName: 'Taper un nom…',
  removeLine: 'Enlever une ligne…',
  accept: 'Accepter',
  decline: 'Refuser',
  formTitle: 'Ajouter à l’échange',
  nameLabel: 'Objet, coffre, familier ou monnaie',
  namePlaceholder: 'Son nom complet ou son ID',
  amountLabel: 'Quantité totale de ce côté',
  amountPlaceholder: 'Par exemple 3, ou 7,99 pour de l’argent',

  listTitle: '🤝 Échanges',
  intro:
    'Échange ou offre des objets, des coffres, des familiers et de l’argent. L’offre est publiée dans le salon, et vous pouvez tous les deux la modifier.',
  introWhenOff: 'Un admin a désactivé les échanges sur ce serveur.',
  noOffers: 'Tu n’as aucune offre en cours.',
  nothingYet: 'Rien pour l’instant',
  swap: '{give} contre {get}',
  listed: '**{number, number, ::group-off}.** Avec {partner} : {terms}',
  choice: '{number, number, ::group-off}. {terms}',
  yourTurn: 'À ton tour · expire {when}',
  theirTurn: 'À son tour · expire {when}',
  tradeWith: 'Échanger avec…',
  pickOffer: 'Republier une offre en cours…',

  gotGiftSummary: 'Échange : tu as reçu {got} en cadeau',
  gaveGiftSummary: 'Échange : tu as donné {gave} en cadeau',
  swapSummary: 'Échange : tu as donné {gave} contre {got}',
  pastTrade: '🤝 Échange n° {number, number, ::group-off}, avec {partner}',
  youGave: '**Tu as donné**',
  youGot: '**Tu as reçu**',

  tradingOff: 'Les échanges sont désactivés sur ce serveur. Un admin peut les activer avec /admin settings.',
  notAPartner:
    '{why, select, self {Tu ne peux pas échanger avec toi-même. Choisis un autre joueur.} bot {Les bots n’échangent pas. Choisis une personne.} other {Cette personne n’est pas membre de ce serveur. Choisis quelqu’un qui l’est.}}',
  daysNeeded: 'Pour échanger ici, il faut être sur le serveur depuis {days, plural, one {# jour} other {# jours}}.',
  canTradeLater:
    '{whose, select, own {Tu pourras échanger {when}.} other {{player} pourra échanger {when}.}} Réessaie à ce moment-là.',
  mustJoin: '{whose, select, own {Tu dois d’abord le rejoindre.} other {{player} doit d’abord le rejoindre.}}',
  untradable: '{thing} ne s’échange pas ici. Fais l’offre sans.',
  untradableUpgrade: '{thing} est une amélioration, et les améliorations ne s’échangent pas. Fais l’offre sans.',
  amountAlone: '`{amountOption}` a besoin de `{option}` pour savoir de quoi il s’agit. Réessaie avec les deux.',
  amountNeeded: 'Quel montant en {thing} ? Réessaie avec `{amountOption}`.',
  tooManyOffers:
    'Tu as déjà {most, plural, one {# offre} other {# offres}} en cours, le maximum autorisé. Refuses-en d’abord une.',
  tooManyLines:
    'Un côté contient au plus {most, plural, one {# ligne} other {# lignes}}. Enlèves-en une, ou fais une deuxième offre.',
  alreadyInvited: 'Tu as déjà une offre vide en cours avec {partner}. Remplis celle-là.',
  alreadyOffered: 'Tu as déjà fait cette offre à {partner}, et elle est toujours en cours.',
  postAgain: 'La republier',
  notYourOffer: 'Cette offre concerne deux autres joueurs. Fais la tienne avec /trade.',
  blankOffer: 'L’offre est vide. Ajoute d’abord quelque chose d’un côté ou de l’autre.',
  awaitsPartner: 'Tu as accepté cette offre en la proposant. Attends {partner}, ou appuie sur Refuser pour l’annuler.',

  youLack:
    'Ça bloque de ton côté : tu n’as pas **{goods}**. Modifie cette ligne, ou réessaie quand tu auras ce qu’il faut.',
  theyLack:
    'Ça bloque du côté de {player}, qui n’a pas **{goods}**. Modifie cette ligne, ou réessaie quand ce joueur aura ce qu’il faut.',
  youLocked:
    'Ça bloque de ton côté : tu as verrouillé {thing}. Enlève cet objet, ou réessaie après l’avoir déverrouillé dans /inventory.',
  theyLocked:
    'Ça bloque du côté de {player}, qui a verrouillé {thing}. Enlève cet objet, ou réessaie quand il sera déverrouillé dans /inventory.',
  youOwnOne: 'Ça bloque de ton côté : tu as déjà {thing}, et personne ne peut en avoir deux. Enlève cette ligne.',
  theyOwnOne:
    'Ça bloque du côté de {player}, qui a déjà {thing}, et personne ne peut en avoir deux. Enlève cette ligne.',
  youAreFull:
    'Ça bloque de ton côté : ton avoir en {thing} dépasserait la limite de 10^15 par joueur. Baisse cette ligne.',
  theyAreFull:
    'Ça bloque du côté de {player} : son avoir en {thing} dépasserait la limite de 10^15 par joueur. Baisse cette ligne.',
  youNeedRoom:
    'Ça bloque de ton côté : il te faudrait {used, plural, one {# emplacement} other {# emplacements}}, et tu en as {total, number}. Libère {over, plural, one {# emplacement} other {# emplacements}} dans /inventory, puis accepte de nouveau.',
  theyNeedRoom:
    'Ça bloque du côté de {player}, qui aurait besoin de {used, plural, one {# emplacement} other {# emplacements}}, et en a {total, number}. Quand la place sera faite, accepte de nouveau.',

  lineAdded: 'Ajout : {after}',
  lineRemoved: 'En moins : ~~{before}~~',
  lineChanged: '~~{before}~~ devient {after}',
  justChanged: 'L’offre vient de changer, donc rien n’a été fait. Si ceci te convient, appuie de nouveau :',
  sinceChanged:
    'L’offre a changé depuis que tu l’as vue, donc rien n’a été fait. Relis-la avant de l’accepter ou de la modifier.',
  sinceSettled: 'Cet échange est déjà conclu. Il est dans /history.',
  sinceDeclined: 'Cette offre a été refusée, donc rien n’a été fait. Fais-en une autre avec /trade.',
  sinceWithdrawn: 'Cette offre a été annulée, donc rien n’a été fait. Fais-en une autre avec /trade.',
  sinceExpired: 'Cette offre a expiré, donc rien n’a été fait. Fais-en une autre avec /trade.',
  sinceForgotten: 'Cette offre a pris fin, donc rien n’a été fait. Fais-en une autre avec /trade.',
  inStats: 'Échanges',
};
