import type { say } from '../../features/gifts/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const gifts: Translation<typeof say> = {
  giftCommand: 'Publier un cadeau, un par membre',
  codeCommand: 'Créer un code /redeem',
  listCommand: 'Voir ou arrêter cadeaux et codes',
  itemOption: 'Son contenu',
  amountOption: 'Combien',
  roleOption: 'Réservé à ce rôle',
  daysOption: 'Durée en jours',
  newCodeOption: 'Ex. : BIENVENUE',
  usesOption: 'Nombre d’utilisations',

  postTitle: '🎁 Un cadeau pour toi',
  invitation: 'Appuie sur **Récupérer** et il est à toi. Un par membre.',
  postOver: 'Ce cadeau a pris fin.',
  claim: 'Récupérer',
  onlyFor: 'Réservé à {role}',
  ends: 'Se termine {when}',
  noEnd: 'Sans date de fin',

  posted: '🎁 Ton cadeau est publié dans ce salon.',
  codeMade: '🎟️ Ton code est prêt. Les joueurs le tapent dans /redeem, en majuscules ou en minuscules.',
  ended: 'C’est terminé. Les joueurs gardent ce qu’ils ont récupéré.',
  giftOf: 'Cadeau : {goods}',
  codeFor: 'Code {code} pour {goods}',
  claims: 'Récupéré {claimed, number} fois',
  usesTaken: '{claimed, plural, one {# utilisation} other {# utilisations}} sur {uses, number}',
  onHold: '⚠️ Impossible à récupérer tant que son contenu est retiré',
  listTitle: '🎁 Cadeaux et codes en cours',
  emptyList: 'Aucun n’est en cours. Publie un cadeau avec /admin gift, ou crée un code avec /admin code.',
  pickToEnd: 'En arrêter un…',
  end: 'Arrêter',
  list: 'Cadeaux et codes',

  redeemCommand: 'Utiliser un code',
  codeOption: 'Le code, en majuscules ou en minuscules',
  codeInput: 'Code',
  tryAgain: 'Réessayer',
  claimedTitle: '🎁 Cadeau récupéré',
  redeemedTitle: '🎟️ Code utilisé',
  received: 'Tu as reçu **{goods}**.',
  giftSummary: 'Cadeau récupéré : {goods}',
  redeemSummary: 'Code {code} utilisé : {goods}',

  unfitCode: 'Un code fait de 1 à {most, number} caractères. Réessaie, par exemple avec BIENVENUE.',
  codeInUse: 'Le code {code} est déjà en cours, donc rien n’a changé. Arrête-le d’abord, ou choisis-en un autre.',
  pastOwnable: 'Personne ne peut avoir plus de {most, number} × {thing}. Donne moins, ou autre chose.',
  retired: 'Impossible de donner {thing}, qui ne fait plus partie de cette boutique. Un admin peut l’y remettre.',
  unknownGift: 'Ce cadeau n’est pas disponible. S’il vient juste d’apparaître, appuie de nouveau.',
  giftOver: 'Ce cadeau a pris fin. Guette le prochain !',
  codeOver: 'Ce code a pris fin. Guette le prochain !',
  codeUsedUp: 'Ce code est épuisé. Guette le prochain !',
  needsRole:
    'Ce cadeau est réservé aux membres qui ont {role}. Si tu obtiens ce rôle, appuie de nouveau sur Récupérer.',
  giftClaimedBefore: 'Tu as déjà récupéré ce cadeau. C’est un par membre.',
  codeRedeemedBefore: 'Tu as déjà utilisé ce code. Il ne marche qu’une fois par joueur.',
  nothingToGain: 'Tu as déjà le maximum possible pour {thing}, donc rien n’a été récupéré.',
  wrongCode:
    'Ce code n’existe pas sur ce serveur. {triesLeft, plural, =0 {C’était ton dernier essai avant quelques minutes.} one {Vérifie son orthographe : il te reste # essai pour l’instant.} other {Vérifie son orthographe : il te reste # essais pour l’instant.}}',
  tooManyWrongCodes:
    'La limite est de {most, plural, one {# code erroné} other {# codes erronés}} en {minutes, plural, one {# minute} other {# minutes}}, donc celui-ci n’a pas été vérifié. Réessaie {when}.',
};
