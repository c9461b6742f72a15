import type { say } from '../../features/topup/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const topup: Translation<typeof say> = {
  topupCommand: 'Compra un paquete de créditos con dinero ficticio, en un formulario de pago simulado',
  pretend: 'Esto es una simulación. No entra ni sale dinero real, y el bot nunca te pedirá una tarjeta real.',

  storeTitle: '💳 Tienda de créditos',
  noPacks: 'Esta tienda no tiene paquetes a la venta. /shop muestra lo que sí tiene.',
  gives: 'Da {goods}',
  pickPack: 'Elige un paquete…',
  packChoice: '{goods} por {prices}',

  formTitle: '💳 Pago simulado',
  order: '{pack}: {goods}',
  total: 'Total: **{total}** de tu dinero ficticio',
  cardNumber: 'Número de tarjeta',
  pretendCardNumber: 'CRAA CRAA CRAA CRAA',
  cardholder: 'Titular',
  pretendCardholder: 'Prof. Fulano de Mentira',
  expiry: 'Vencimiento',
  pretendExpiry: 'Nunca más',
  securityCode: 'Código de seguridad',
  pretendSecurityCode: 'Shh',
  address: 'Dirección de facturación',
  pretendAddress: 'Tercera chimenea a la izquierda, Ninguna Parte',
  payWith: 'Pagar con {price}',
  fillIn: 'Usar datos ficticios',
  accept: 'Aceptar',
  cancel: 'Cancelar',

  receiptTitle: '✅ Pago simulado aceptado',
  received: '¡Gracias, {player}! Recibiste **{goods}**.',
  paid: 'Pagaste **{total}** por {pack}.',
  receiptNumber: 'Recibo #{number, number, ::group-off}',
  summary: 'Recarga: {goods} por {total}',

  packGone: 'Ese paquete ya no se vende, y no se cobró nada. /topup muestra los que sí.',
  packChanged: 'Este paquete cambió, así que no se cobró nada. Revisa el nuevo pedido y acepta de nuevo.',
  inStats: 'Recargas',
};
