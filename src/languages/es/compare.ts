import type { say } from '../../features/compare/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const compare: Translation<typeof say> = {
  command: 'Mira qué repetidos podrías intercambiar con otro jugador',
  userOption: 'Con quién comparar',

  theirs:
    '{count, plural, =0 {**{user} no tiene repetidos que te falten**} one {**{user} tiene # repetido que te falta**} other {**{user} tiene # repetidos que te faltan**}}',
  yours:
    '{count, plural, =0 {**No tienes repetidos que le falten a {user}**} one {**Tienes # repetido que le falta a {user}**} other {**Tienes # repetidos que le faltan a {user}**}}',
  legend: '🌠 deseado · 🆕 nunca obtenido. Se omite lo bloqueado y lo no intercambiable.',
  swap: 'Con **Intercambiar** ofreces {offered} a cambio de {asked}.',
  request: 'Con **Intercambiar** pides {asked}, sin dar nada a cambio por ahora.',
  gift: 'Con **Intercambiar** ofreces {offered} de regalo.',
  standing: 'Puede aceptar la oferta al instante. Hasta entonces, puedes cambiarla o retirarla.',
  trade: 'Intercambiar',
  theirInventory: 'Su inventario',
  changed: 'Los repetidos cambiaron, así que no se hizo ninguna oferta. Así están ahora.',

  self: 'Elige a otro miembro con quien comparar.',
  neverPlayed: '{user} aún no ha jugado aquí, así que no tiene repetidos.',
};
