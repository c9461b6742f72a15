import type { say } from '../../features/shop/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const shop: Translation<typeof say> = {
  shopCommand: 'Mira lo que hay a la venta',
  tabOption: 'Qué parte de la tienda',

  tab: '{tab, select, boxes {Cajas} items {Objetos} upgrades {Mejoras} pets {Mascotas} other {Apuestas}}',
  welcome: '🎁 ¡Te damos la bienvenida! Empiezas con {kit}.',
  discount: '🏷️ Los precios incluyen tu descuento del {percent}.',
  onlyDeals: 'El banquero te espera en /deal.',
  emptyTab: 'Ahora no hay nada a la venta aquí.',
  petsHint: 'Solo hay una mascota activa a la vez, y cuentan sus ventajas.',
  gamblingHint: 'Paga el precio y mira tu premio al instante. No se aplican descuentos.',
  noPerks: 'Sin ventajas',
  odds: 'Probabilidades: {odds}',
  draws: '{draws, plural, one {# tirada} other {# tiradas}}',
  use: 'Al usarlo: {effects}',
  held: 'Tienes {count, number}',
  nextPerks: 'Siguiente: {perks}',
  owned: 'Ya la tienes',
  topLevel: 'Nivel máximo',
  nextLevelUnsold: 'El siguiente nivel no se vende',
  pickProduct: 'Elige algo para comprar…',
  pickGamblingBox: 'Prueba una caja de Apuestas…',
  cart: 'Carrito ({count, number})',

  price: 'Precio',
  yours: 'Es tuya',
  youOwn: 'Tienes',
  lockedPrice: 'Su precio incluye un objeto bloqueado. Desbloquéalo en /inventory.',
  noSlot:
    'No te cabe. Libera {over, plural, one {# espacio} other {# espacios}} en /inventory. Vender o descartar todas las unidades de un objeto libera su espacio.',
  back: 'Volver',
  addToCart: 'Añadir al carrito',
  addSeveral: 'Añadir {quantity, number}',
  otherAmount: 'Otra cantidad…',
  buyNow: 'Comprar ya',
  bought: '✅ Compraste {goods} por **{total}**. Recibo #{number, number, ::group-off}.',
  alreadyBought: '✅ Ya compraste {goods} por **{total}**. Recibo #{number, number, ::group-off}.',
  notOnSale: 'Eso no está a la venta ahora. Esto sí.',

  beforeSeason: 'La venta de {offer} empieza {when}. /shop muestra lo que hay a la venta ahora.',
  afterSeason: 'La venta de {offer} ya terminó. /shop muestra lo que hay a la venta ahora.',
  roleRequired: 'Solo los miembros con {role} pueden comprar {offer}. Pregúntale a un admin cómo conseguir ese rol.',
  overLimit:
    'El límite de {offer} es de {limit, number} por jugador, y {left, plural, =0 {ya lo alcanzaste} other {puedes comprar # más}}.',
  outOfStock:
    '{left, plural, =0 {Se agotó el stock de {offer}.} one {Solo queda # unidad de {offer}.} other {Solo quedan # unidades de {offer}.}}',
  buyFewer: 'Compra menos.',
  buyFewerOrComeBack: 'Compra menos, o vuelve {when}.',
  comeBack: 'Vuelve {when}.',
  frontTitle: '🏪 {shop}',

  buyAndOpen: 'Comprar y abrir',
  chooseAnotherPack: 'Elige otro paquete en /topup.',
  chooseAnother: 'Elige otra cosa en /shop.',
};
