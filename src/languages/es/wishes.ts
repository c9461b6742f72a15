import type { say } from '../../features/wishes/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wishes: Translation<typeof say> = {
  group: 'Lleva una lista de lo que esperas encontrar',
  addCommand: 'Añade un objeto, una mascota o una caja a tus deseos',
  addOption: 'Qué deseas',
  removeCommand: 'Quita algo de tu lista de deseos',
  removeOption: 'Qué deseo',
  listCommand: 'Mira tu lista de deseos, y activa o desactiva sus menciones',

  title: '🌠 Tu lista de deseos',
  added: 'Añadiste {thing} a tu lista de deseos.',
  removed: 'Quitaste {thing} de tu lista de deseos.',
  empty: 'No tienes deseos. Pide uno con /wish add, o pulsa **Desear** en cualquier /card.',
  uses: 'Los deseos se marcan al abrir una caja y van primero en /compare. No cambian las probabilidades.',
  mentionsOn: '🔔 Se te menciona cuando aparece uno.',
  mentionsOff: '🔕 No se te menciona cuando aparece uno.',
  count: '{count, number} / {most, number} deseos',
  retired: 'ya no está en la tienda',
  pickToRemove: 'Quitar un deseo…',
  turnOff: 'Desactivar menciones',
  turnOn: 'Activar menciones',
  wish: 'Desear',
  remove: 'Quitar el deseo',

  wishers: '🌠 {count, plural, one {# jugador desea} other {# jugadores desean}} esto.',
  calling: '🌠 En la lista de deseos de {wishers}',
  howToStop: 'Desactiva estas menciones con /wish list.',

  addedSummary: 'Deseo añadido: {thing}',
  removedSummary: 'Deseo quitado: {thing}',

  unwishable: 'No puedes desear {thing}. Elige un objeto, una mascota o una caja.',
  alreadyWished: 'Ya tienes {thing} en tu lista de deseos.',
  notWished: 'No tienes {thing} en tu lista de deseos.',
  tooMany: 'Tu lista llegó al límite de {most, plural, one {# deseo} other {# deseos}}. Primero quita uno.',
};
