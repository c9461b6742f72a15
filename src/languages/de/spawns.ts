import type { say } from '../../features/spawns/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const spawns: Translation<typeof say> = {
  command: 'Poste jetzt einen Spawn in diesem Kanal',
  posted: '✨ Ein Spawn ist in diesem Kanal gepostet.',

  noChannel: 'Damit der Chat von selbst weitere bringt, wähle in /admin settings einen **spawn-channel**.',
  title: '✨ Da ist etwas aufgetaucht!',
  invitation: 'Drück auf **Mitmachen** für deine Chance. Tempo zählt nicht: Gelost wird {when}.',
  committed: 'Gewinn und Verlosung sind durch ein Geheimnis mit diesem Commitment festgelegt:',
  claim: 'Mitmachen',

  enteredTitle: '🎟️ Du bist in der Verlosung',
  enteredBeforeTitle: '🎟️ Du bist schon in der Verlosung',
  entered:
    '{claims, plural, one {Bisher machst nur du mit.} other {Bisher machen # mit, alle mit gleicher Chance.}} Der Spawn zeigt dann, wer gewonnen hat. Verlosung: {when}',
  ticket: 'Dein Los, das im Nachweis stehen wird: {ticket}',

  wonTitle: '🎉 Gewonnen!',
  won: '{claims, plural, one {Nur {winner} hat mitgemacht und bekommt es.} other {{winner} hat die Verlosung unter # Losen gewonnen.}}',
  winningTicket: 'Gewinnerlos: {ticket}',
  goneTitle: '💨 Entwischt',
  gone: 'Niemand hat rechtzeitig mitgemacht. Redet weiter, dann kommt der nächste.',

  proof: 'Nachweis',
  proofTitle: '⚖️ Nachweis für diesen Spawn',
  proofHow:
    'Mit dieser Datei lassen sich der Gewinn und die Verlosung unter {claims, plural, one {# Los} other {# Losen}} nachrechnen. Hast du mitgemacht, such darin dein Los. So prüfst du sie:',
  unpack: 'Entpacke zuerst die Datei.',

  summary: 'Spawn gewonnen: {goods}',
  received: 'Du hast **{goods}** erhalten.',

  noSpawns: 'In diesem Shop gibt es keine Spawns. Wähle in /admin edit unter **Spawns** eine Box dafür.',
  blank: 'Die Box hat diesmal eine Niete gezogen, also wurde nichts gepostet. Versuch es noch mal.',
  over: 'Dieser Spawn ist vorbei. Redet weiter, dann kommt der nächste.',
  full: 'Dieser Spawn hat das Limit von {most, plural, one {# Los} other {# Losen}} erreicht. Halt nach dem nächsten Ausschau!',
  inStats: 'Spawns',
};
