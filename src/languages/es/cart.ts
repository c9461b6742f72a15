import type { say } from '../../features/cart/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const cart: Translation<typeof say> = {
  buyCommand: 'Añade algo a tu carrito',
  itemOption: 'Qué comprar',
  quantityOption: 'Cantidad (por defecto, 1)',
  payOption: 'Con qué pagar, si se puede elegir',
  cartCommand: 'Mira y cambia tu carrito',
  checkoutCommand: 'Paga todo lo que hay en tu carrito',

  atLevel: '{name} (nivel {level, number})',
  several: '{quantity, number} × {name}',
  pricedLine: '{quantity, number} × {name} a {price}',
  pricedLineWithTotal: '{quantity, number} × {name} a {price} = {total}',
  freeLine: '{quantity, number} × {name} gratis',
  unsoldLine:
    '{why, select, owned {ya la tienes; quita esta línea para pagar} pastTop {supera su nivel máximo; quita esta línea para pagar} other {ya no se vende; quita esta línea para pagar}}',

  title: '🛒 Tu carrito',
  empty: 'Tu carrito está vacío. Elige algo en /shop.',
  repriced: 'Un precio cambió desde la última vez que miraste. Este es el nuevo total.',
  paused: '⏸️ Elegiste hacer una pausa, así que no puedes pagar este carrito hasta que quites las cajas.',
  total: 'Total: **{total}**',
  lowerQuantity: 'El total es más de lo que nadie puede tener. Baja alguna cantidad.',
  discount: 'Los precios incluyen tu descuento del {percent}.',
  overflow: 'Esto ocuparía {used, plural, one {# espacio} other {# espacios}}, y tienes {total, number}.',
  pickLine: 'Cambiar o quitar una línea…',
  lineChoice: '{quantity, number} × {price}',
  unsoldChoice: 'Ya no se vende',
  checkout: 'Pagar',
  keepShopping: 'Seguir comprando',
  clear: 'Vaciar',
  oddsOf: 'Probabilidades: {box}',
  oneFewer: '−1',
  oneMore: '+1',
  setQuantity: 'Cambiar cantidad…',
  remove: 'Quitar',
  quantityTitle: '¿Cuántas unidades?',
  quantityLabel: 'Cantidad',
  quantityRange: 'De 1 a {most, number}',

  receiptTitle: '🧾 Recibo #{number, number, ::group-off}',
  thanks: '¡Gracias, {player}!',
  balanceNow: 'Saldo actual: {balance}',
  balanceThen: 'Saldo en ese momento: {balance}',
  openAll: 'Abrir todas',
  summary: 'Pago de {total} por {goods}',

  cartChanged: 'Tu carrito cambió desde ese mensaje.',
  nothingCharged: 'No se cobró nada.',
  cartEmpty: 'Tu carrito está vacío. Primero elige algo en /shop.',
  notForSale: 'Ahora no se puede comprar {thing} a ese precio. /shop muestra lo que hay a la venta.',
  lineUnsold: 'No se cobró nada. Elige la línea que no se puede comprar y quítala.',
  soldAsPack: '{pack} es un paquete, y no va en el carrito. Búscalo en /topup.',
  paidWhenOpened: 'La caja {box} no va en el carrito: la pagas al abrirla con /open.',
  goToBox: 'Ir a la caja',
  droppedBy: 'La tienda no vende {thing}, pero puede salir en {box}.',
  currencyNotInShop: 'La tienda no vende {thing}. /balance muestra cómo conseguir más.',
  itemNotInShop:
    'La tienda no vende {thing}, y no sale en ninguna caja a la venta. Quizá otro jugador lo tenga: prueba con /trade.',
  notInShop: 'La tienda no vende {thing}. /shop muestra lo que sí vende.',
  shownPriceGone: 'El precio de {thing} ya no es ese, así que no se cobró nada. Revísalo de nuevo.',
  seePrice: 'Ver el precio',
  pastTopLevel:
    'El nivel máximo de {thing} es {top, number}, y el tuyo es {held, number}{inCart, plural, =0 {} other {, con # en tu carrito}}.',
  onlyOnePet:
    '{thing} es una mascota, así que solo puedes tener una{inCart, plural, =0 {} other {, y hay # en tu carrito}}.',
  petAlreadyOwned:
    '{thing} es una mascota, así que solo puedes tener una, y ya la tienes{inCart, plural, =0 {} other {, además de # en tu carrito}}.',
  addFewer: 'Añade menos.',
  chooseAnother: 'Elige otra cosa en /shop.',
  cartFull: 'Un carrito admite como máximo {most, plural, one {# línea} other {# líneas}}. Primero paga o quita una.',
  lineFull:
    'Un carrito admite como máximo {most, number} de cada cosa, y el tuyo tiene {inCart, number} de {thing}. Añade menos, o paga primero.',
  totalTooLarge: 'Eso costaría más del límite de 10^15 que se puede tener. Compra menos.',
  inStats: 'Compras',
};
