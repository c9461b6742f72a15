import type { say } from '../../features/topup/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const topup: Translation<typeof say> = {
  topupCommand: 'Compre um pacote de créditos com dinheiro fictício, em um pagamento de mentira',
  pretend: 'É tudo de mentira. Nenhum dinheiro real entra nem sai, e o bot nunca vai pedir um cartão de verdade.',

  storeTitle: '💳 Loja de créditos',
  noPacks: 'Esta loja não tem pacotes à venda. /shop mostra o que ela tem.',
  gives: 'Dá {goods}',
  pickPack: 'Escolha um pacote…',
  packChoice: '{goods} por {prices}',

  formTitle: '💳 Pagamento de mentira',
  order: '{pack}: {goods}',
  total: 'Total: **{total}** da sua carteira fictícia',
  cardNumber: 'Número do cartão',
  pretendCardNumber: 'CRÁÁ CRÁÁ CRÁÁ CRÁÁ',
  cardholder: 'Nome no cartão',
  pretendCardholder: 'Prof. Fulano de Mentirinha',
  expiry: 'Validade',
  pretendExpiry: 'Nunca mais',
  securityCode: 'Código de segurança',
  pretendSecurityCode: 'Psiu',
  address: 'Endereço de cobrança',
  pretendAddress: 'Terceira Chaminé à Esquerda, Lugar Nenhum',
  payWith: 'Pagar com {price}',
  fillIn: 'Preencher dados de mentira',
  accept: 'Aceitar',
  cancel: 'Cancelar',

  receiptTitle: '✅ Pagamento de mentira aprovado',
  received: 'Valeu, {player}! Você recebeu **{goods}**.',
  paid: 'Você pagou **{total}** por {pack}.',
  receiptNumber: 'Recibo #{number, number, ::group-off}',
  summary: 'Recarga: {goods} por {total}',

  packGone: 'Esse pacote não está mais à venda, e nada foi cobrado. /topup mostra os que estão.',
  packChanged: 'Este pacote mudou, então nada foi cobrado. Confira o novo pedido e aceite de novo.',
  inStats: 'Recargas',
};
