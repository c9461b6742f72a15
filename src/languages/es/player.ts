import type { say } from '../../features/player/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const player: Translation<typeof say> = {
  startingKit: 'Kit inicial: {kit}',

  amountTooLarge: 'Eso supera el límite de 10^15 unidades mínimas. Prueba con una cantidad menor.',
  badAmount:
    'Una cantidad de {thing} es {decimals, plural, =0 {un número entero mayor que 0, como `3`} one {un número mayor que 0 con # decimal como máximo, como `7.5`} other {un número mayor que 0 con # decimales como máximo, como `7.5`}}. Prueba de nuevo con uno así.',
  outOfRange: 'Hace falta un número entero de {least, number} a {most, number}. Prueba de nuevo con uno así.',
  busy: 'La tienda está ocupada y no se hizo nada. Prueba de nuevo en un momento.',
  tooFast:
    'La tienda está ocupada: cada jugador tiene {actions, plural, one {# acción} other {# acciones}} cada {seconds, plural, one {segundo} other {# segundos}}. No se hizo nada. Prueba de nuevo en un momento.',
  notYours: 'Esos botones son de otro jugador. Con /{command} tendrás los tuyos.',
  outdated: 'Eso está desactualizado, así que no se hizo nada. Continúa desde aquí.',
  noSuchName:
    '{wanted, select, box {Ninguna caja} currency {Ninguna moneda} item {Ningún objeto} itemOrCurrency {Ningún objeto ni moneda} leaderboard {Ninguna clasificación} preset {Ninguna plantilla} product {Nada de lo que está a la venta} set {Ninguna rareza ni etiqueta} tab {Ninguna pestaña} table {Ninguna mesa} thing {Nada en la tienda} other {Ninguna forma de pago}} se llama “{typed}”. Elige entre las sugerencias mientras escribes.',
  whichName:
    '¿A {wanted, select, box {qué caja} currency {qué moneda} item {qué objeto} itemOrCurrency {qué objeto o moneda} leaderboard {qué clasificación} preset {qué plantilla} product {qué producto} set {qué rareza o etiqueta} tab {qué pestaña} table {qué mesa} thing {cuál} other {qué forma de pago}} te refieres con “{typed}”? Prueba de nuevo con su nombre completo o su id:',
  namedCandidate: '- **{name}**',
  unclearAmount: '“{typed}” podría ser {large} o {small}. Escribe la cantidad que quieres.',
  candidate: '- **{name}** ({id})',
  inStats: 'Kits iniciales',
};
