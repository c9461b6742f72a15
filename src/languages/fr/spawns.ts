import type { say } from '../../features/spawns/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const spawns: Translation<typeof say> = {
  command: 'Publier un spawn dans ce salon',
  posted: '✨ Un spawn est publié dans ce salon.',

  noChannel: 'Pour que la discussion en fasse venir d’autres, choisis un **spawn-channel** dans /admin settings.',
  title: '✨ Quelque chose est apparu !',
  invitation: 'Appuie sur **Participer** pour tenter ta chance. La vitesse ne compte pas : tirage au sort {when}.',
  committed: 'Le lot et le tirage au sort sont fixés par un secret qui a cette empreinte :',
  claim: 'Participer',

  enteredTitle: '🎟️ Tu participes au tirage au sort',
  enteredBeforeTitle: '🎟️ Tu participes déjà au tirage au sort',
  entered:
    '{claims, plural, one {Personne d’autre ne participe pour l’instant.} other {Il y a # participants pour l’instant, tous avec la même chance.}} Le spawn affichera qui a gagné. Tirage au sort : {when}',
  ticket: 'Ton ticket, qui figurera dans la preuve : {ticket}',

  wonTitle: '🎉 Remporté !',
  won: '{claims, plural, one {{winner} l’emporte, sans aucune concurrence.} other {{winner} a gagné le tirage au sort parmi # participants.}}',
  winningTicket: 'Ticket gagnant : {ticket}',
  goneTitle: '💨 Il s’est échappé',
  gone: 'Personne n’a participé à temps. La discussion en fera venir un autre.',

  proof: 'Preuve',
  proofTitle: '⚖️ Preuve de ce spawn',
  proofHow:
    'Ce fichier rejoue le lot et le tirage au sort parmi {claims, plural, one {# ticket} other {# tickets}}. Si tu as participé, cherches-y ton ticket. Pour le vérifier :',
  unpack: 'Décompresse d’abord le fichier.',

  summary: 'Spawn gagné : {goods}',
  received: 'Tu as reçu **{goods}**.',

  noSpawns: 'Cette boutique n’a pas de spawns. Choisis-leur un coffre sous **Spawns** dans /admin edit.',
  blank: 'Le coffre n’a rien donné cette fois, donc rien n’a été publié. Réessaie.',
  over: 'Ce spawn est terminé. Continue à discuter, et un autre viendra.',
  full: 'Ce spawn a atteint la limite de {most, plural, one {# participant} other {# participants}}. Guette le prochain !',
  inStats: 'Spawns',
};
