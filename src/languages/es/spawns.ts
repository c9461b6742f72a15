import type { say } from '../../features/spawns/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const spawns: Translation<typeof say> = {
  command: 'Publica aquí una aparición',
  posted: '✨ Se publicó una aparición en este canal.',

  noChannel: 'Para que el chat traiga más por sí solo, elige un **spawn-channel** en /admin settings.',
  title: '✨ ¡Apareció algo!',
  invitation: 'Pulsa **Participar** para intentar ganarlo. La rapidez no cuenta: el sorteo es {when}.',
  committed: 'El premio y el sorteo los decide un secreto con este compromiso:',
  claim: 'Participar',

  enteredTitle: '🎟️ Estás en el sorteo',
  enteredBeforeTitle: '🎟️ Ya estás en el sorteo',
  entered:
    '{claims, plural, one {Por ahora solo participas tú.} other {Por ahora hay # participantes, todos con la misma probabilidad.}} La aparición mostrará quién ganó. Sorteo: {when}',
  ticket: 'Tu boleto, que figurará en la prueba: {ticket}',

  wonTitle: '🎉 ¡Ya tiene dueño!',
  won: '{claims, plural, one {Solo participó {winner}, y se lo lleva.} other {{winner} ganó el sorteo entre # participantes.}}',
  winningTicket: 'Boleto ganador: {ticket}',
  goneTitle: '💨 Se escapó',
  gone: 'Nadie participó a tiempo. Si la conversación sigue, llegará otra aparición.',

  proof: 'Prueba',
  proofTitle: '⚖️ Prueba de esta aparición',
  proofHow:
    'Este archivo reproduce el premio y el sorteo, con {claims, plural, one {# boleto} other {# boletos}}. Si participaste, busca el tuyo en él. Para comprobarlo:',
  unpack: 'Primero descomprime el archivo.',

  summary: 'Aparición ganada: {goods}',
  received: 'Recibiste **{goods}**.',

  noSpawns: 'Esta tienda no tiene apariciones. Elige una caja para ellas en **Apariciones**, dentro de /admin edit.',
  blank: 'Esta vez no salió nada de la caja, así que no se publicó nada. Prueba de nuevo.',
  over: 'Esta aparición ya terminó. Si la conversación sigue, llegará otra.',
  full: 'Esta aparición llegó al límite de {most, plural, one {# participante} other {# participantes}}. ¡No te pierdas la próxima!',
  inStats: 'Apariciones',
};
