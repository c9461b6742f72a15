import type { say } from '../../catalog/economy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const economy: Translation<typeof say> = {
  endless: 'los jugadores pueden ganar dinero sin fin: {steps}.',
  endlessWithRetired:
    '{name} se retiró, pero sus dueños conservan el descuento. Con él, los jugadores pueden ganar dinero sin fin: {steps}.',
  profitEachTime: 'Eso da una ganancia de {profit} cada vez.',
  profitAndReturn: 'Eso da una ganancia de {profit} cada vez, un retorno del {share, number, percent}.',
  profitEachRound: 'Eso da una ganancia de {profit} en cada vuelta.',
  remedy:
    "Sube un precio, baja un pago o limita un paso con 'limit', 'stock' o 'perDay'. Para dejarlo así, pon 'allowProfit: true'",

  remedyInForms:
    'Sube un precio, baja un pago o pon un stock o un límite. Para dejarlo así, activa “Permitir ganancias sin fin” en /admin edit, dentro de “Kit, recompensa y venta”',
  tooIntricateInForms:
    'tiene demasiados canjes entre cosas para comprobar que nadie puede ganar dinero sin fin. Pon más precios en dinero, o activa “Permitir ganancias sin fin” en /admin edit para omitir la comprobación',
  tooIntricate:
    "tiene demasiados canjes entre cosas para comprobar que nadie puede ganar dinero sin fin. Pon más precios en dinero, o pon 'allowProfit: true' para omitir la comprobación",
  tooIntricateWithRetired:
    '{name} se retiró, pero sus dueños conservan el descuento. Con él, hay demasiados canjes entre cosas para comprobar que nadie puede ganar dinero sin fin',

  step: '{action, select, buy {comprar {name} por {cost}} buyAtDiscount {comprar {name} por {cost} (con el {discount} de descuento)} craft {fabricar {name} por {cost}} topUp {comprar el paquete {name} por {cost}} play {jugar en {name} con la mejor estrategia por {cost}} open {abrir {name}} sell {vender {name}} use {usar {name}} other {recibir {name}}} y obtener {proceeds}{luck, select, chance { en promedio} other {}}{meansCount, plural, =0 {} other { al {means}}}',
  opening: 'abrir',
  using: 'usar',
  selling: 'vender',
  takingFallbacks: 'cobrar compensaciones',
  numberedStep: '({number, number}) {times, plural, =1 {una vez} other {# veces}}, {step}',
  moreSteps: 'y {count, plural, one {# paso más} other {# pasos más}}',

  money: '{figure} {name}',
  things: '{figure} × {name}',
  nothing: 'nada',
};
