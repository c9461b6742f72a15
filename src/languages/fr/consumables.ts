import type { say } from '../../features/consumables/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const consumables: Translation<typeof say> = {
  useCommand: 'Utiliser un consommable',
  itemOption: 'Quoi utiliser',
  quantityOption: 'Combien (1 par défaut)',

  used: 'Utilisation : {items}',
  usedFor: 'Utilisation : {items} pour {gain}',
  gotBack: 'Restitution : {items}, car le rôle n’a pas pu être donné',
  received: '🎁 Tu as reçu **{gain}**.',
  perksUntil: '⏳ **{perks}** jusqu’au {when}.',
  inEffectUntil: '⏳ **Effet actif** jusqu’au {when}.',
  roleStays: '🎭 Tu avais déjà {role}, et tu le gardes.',
  roleForGood: '🎭 {role} pour toujours.',
  roleForHours: '🎭 {role} pendant {hours, plural, one {# heure} other {# heures}}.',
  roleOnItsWay: 'Le rôle arrive. Le bot continue d’essayer, et l’attente n’est pas décomptée de sa durée.',
  roleUntil: 'Il est à toi jusqu’au {when}.',
  pressedAlready: 'Ce bouton avait déjà servi, donc rien de plus n’a été utilisé.',
  left: 'Il t’en reste {count, number}',
  useAnother: 'En utiliser un autre',
  useMore: 'En utiliser {count, number} de plus',

  givingReason: 'Objet utilisé',
  takingReason: 'Durée d’un objet écoulée',

  isBox: '{thing} est un coffre. Ouvre-le avec /open.',
  notUsable: '{thing} n’est pas un consommable. /use te suggère ceux que tu as.',
  noneToUse: 'Tu n’as pas {item}. Cherche dans /shop.',
  tooFewToUse: 'Tu n’as que {held, number} × {item}. N’en utilise pas plus.',
  notUsedUp: 'L’objet {item} n’a pas été consommé.',
  roleAlreadyHeld: 'Tu as déjà {role}, donc l’objet {item} n’a pas été consommé. Garde-le pour plus tard.',
  usedSince:
    'Tu as dépensé {item} depuis l’affichage de ce bouton, donc rien de plus n’a été utilisé. Regarde combien il t’en reste.',
  oneIsEnough: '{item} donne son rôle pour toujours : en utiliser plus serait du gâchis. Un seul exemplaire suffit.',
  rolesUnreachable: 'Discord ne répond pas au sujet des rôles, donc rien n’a été consommé. Réessaie dans une minute.',

  roleAboveBot:
    '{role} est au-dessus du rôle du bot. Un admin doit glisser le rôle du bot plus haut dans Paramètres du serveur → Rôles.',
  noPermission:
    'Le bot n’a pas le droit de donner des rôles. Un admin doit activer **Gérer les rôles** pour le rôle du bot dans Paramètres du serveur → Rôles.',
  noRole:
    'Son rôle ({id}) n’existe pas sur ce serveur. Un admin doit mettre l’ID d’un rôle existant dans le catalogue.',
  roleManaged:
    '{role} est géré par Discord ou par une application, donc personne ne peut le donner. Un admin doit mettre un rôle ordinaire dans le catalogue.',
  roleForbidden:
    'Discord n’a pas laissé le bot donner {role}. Un admin doit vérifier dans Paramètres du serveur → Rôles que le rôle du bot est au-dessus et a **Gérer les rôles**. Si le serveur exige la double authentification, le propriétaire du bot doit l’avoir aussi.',
  inStats: 'Consommables',
};
