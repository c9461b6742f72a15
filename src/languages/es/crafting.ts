import type { say } from '../../features/crafting/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const crafting: Translation<typeof say> = {
  command: 'Fabrica el objeto que quieres, sin depender de la suerte',
  itemOption: 'Qué objeto',
  quantityOption: 'Cantidad (por defecto, 1)',
  isNew: 'nuevo para ti',

  craft: 'Fabricar · {cost}',
  craftAnother: 'Fabricar otro · {cost}',
  pickItem: 'Fabricar uno de estos…',
  offer: 'Fabricar uno cuesta **{cost}**.',
  short: 'Necesitas **{missing}** más.',
  title: '🛠️ Fabricado',
  crafted: 'Fabricaste **{goods}** por **{cost}**.',
  craftedBefore: 'Ese botón ya fabricó **{goods}** por **{cost}**. No se gastó nada más.',
  firstOfItsKind: '🆕 Es nuevo en tu colección.',
  summary: 'Fabricación de {goods} por {cost}',

  nothingToCraft: 'En esta tienda no se puede fabricar nada.',
  cannotBeCrafted: 'No es posible fabricar {thing}. /card muestra dónde se consigue.',
  retired: 'La tienda retiró {thing}, y ya no se puede fabricar.',
  costChanged: 'El precio cambió desde que se mostró, así que no se fabricó nada.',
  inStats: 'Fabricación',
};
