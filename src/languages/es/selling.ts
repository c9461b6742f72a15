import type { say } from '../../features/selling/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const selling: Translation<typeof say> = {
  sellCommand: 'Vende un objeto, tus repetidos o toda una rareza',
  itemOption: 'Qué vender al instante (por defecto, eliges en un menú)',
  quantityOption: 'Cantidad (por defecto, 1)',
  unitPrice: '{price} la unidad',

  menuTitle: '💰 Vender',
  duplicates: 'Por tus repetidos, {count, plural, one {# objeto} other {# objetos}}, recibirías **{pays}**.',
  noDuplicates: 'No tienes repetidos que vender.',
  nothingInBulk: 'No tienes nada que vender en lote: ningún objeto desbloqueado que la tienda compre.',
  menuHint:
    'Primero verás una vista previa, y los objetos bloqueados nunca se venden. Para vender un solo objeto, elígelo en /inventory.',
  pickRarity: 'Vender por rareza…',
  rarityChoice: '{count, plural, one {# objeto} other {# objetos}} por {pays}',
  sellDuplicates: 'Vender repetidos',

  previewTitle: '💰 Revisa antes de vender',
  emptyBatch: 'No hay nada de eso para vender.',
  wouldSell: 'Venderías {count, plural, one {# objeto} other {# objetos}} por **{pays}**.',
  keepOne: 'Conservas uno de cada.',
  leftForLater:
    'No cabe más en una sola venta. {count, plural, one {Queda # tipo de objeto} other {Quedan # tipos de objetos}} para la siguiente.',
  lockedLeftOut: '🔒 Se {count, plural, one {omite # objeto bloqueado} other {omiten # objetos bloqueados}}.',
  confirm: 'Confirmar',
  cancel: 'Cancelar',

  saleTitle: '💰 Venta #{number, number, ::group-off}',
  soldItems: 'Vendiste {count, plural, one {# objeto} other {# objetos}} por **{pays}**.',
  sellMore: 'Vender más',
  summary: 'Cobro de {pays} por vender {goods}',

  sellHeld: '{count, plural, =1 {Vender #} other {Vender los #}} · {pays}',
  sold: '✅ Vendiste {goods} por **{pays}**.',
  alreadySold: '✅ Ya vendiste {goods} por **{pays}**.',

  noResalePrice:
    'No puedes vender {thing}: no tiene precio en la tienda. Puedes intercambiar el objeto con /trade o descartarlo en /inventory.',
  notAnItem: 'No puedes vender {thing}: solo se venden objetos. /sell te sugiere cuáles.',
  noneToSell: 'No tienes {thing} para vender. /inventory muestra lo que tienes.',
  tooFewToSell: 'Solo tienes {held, number} de {thing}. Vende esa cantidad o menos.',
  resaleChanged: 'El valor de reventa de {thing} cambió, así que no se vendió nada. Revísalo de nuevo.',
  previewChanged: 'Eso cambió, así que no se vendió nada. Revísalo de nuevo.',
  inStats: 'Ventas',
};
