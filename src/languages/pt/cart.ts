import type { say } from '../../features/cart/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const cart: Translation<typeof say> = {
  buyCommand: 'Adicione algo ao seu carrinho',
  itemOption: 'O que comprar',
  quantityOption: 'Quantidade (padrão: 1)',
  payOption: 'Com o que pagar, quando há escolha',
  cartCommand: 'Veja e altere seu carrinho',
  checkoutCommand: 'Pague tudo o que está no seu carrinho',

  atLevel: '{name} (nível {level, number})',
  several: '{quantity, number} × {name}',
  pricedLine: '{quantity, number} × {name} a {price}',
  pricedLineWithTotal: '{quantity, number} × {name} a {price} = {total}',
  freeLine: '{quantity, number} × {name} de graça',
  unsoldLine:
    '{why, select, owned {você já tem} pastTop {passa do nível máximo} other {não está mais à venda}}; remova para finalizar a compra',

  title: '🛒 Seu carrinho',
  empty: 'Seu carrinho está vazio. Escolha algo em /shop.',
  repriced: 'Um preço mudou desde a última vez que você olhou. Este é o novo total.',
  paused: '⏸️ Você escolheu fazer uma pausa, então só pode pagar este carrinho depois de tirar as caixas dele.',
  total: 'Total: **{total}**',
  lowerQuantity: 'O total é mais do que alguém pode ter. Diminua uma quantidade.',
  discount: 'Os preços incluem seu desconto de {percent}.',
  overflow: 'Isso ocuparia {used, plural, =1 {# espaço} other {# espaços}}, e você tem {total, number}.',
  pickLine: 'Alterar ou remover uma linha…',
  lineChoice: '{quantity, number} × {price}',
  unsoldChoice: 'Não está mais à venda',
  checkout: 'Finalizar compra',
  keepShopping: 'Continuar comprando',
  clear: 'Esvaziar',
  oddsOf: 'Chances: {box}',
  oneFewer: '−1',
  oneMore: '+1',
  setQuantity: 'Quantidade…',
  remove: 'Remover',
  quantityTitle: 'Qual a quantidade?',
  quantityLabel: 'Quantidade',
  quantityRange: 'De 1 a {most, number}',

  receiptTitle: '🧾 Recibo #{number, number, ::group-off}',
  thanks: 'Valeu, {player}!',
  balanceNow: 'Saldo atual: {balance}',
  balanceThen: 'Saldo na época: {balance}',
  openAll: 'Abrir todas',
  summary: 'Pagou {total} por {goods}',

  cartChanged: 'Seu carrinho mudou desde essa mensagem.',
  nothingCharged: 'Nada foi cobrado.',
  cartEmpty: 'Seu carrinho está vazio. Escolha algo em /shop primeiro.',
  notForSale: '{thing} não está à venda por esse preço agora. /shop mostra o que está.',
  lineUnsold: 'Nada foi cobrado. Escolha a linha que não pode ser comprada e remova-a.',
  soldAsPack: '{pack} é um pacote, e pacotes não vão para o carrinho. Procure em /topup.',
  paidWhenOpened: '{box} não vai para o carrinho: você paga na hora de abrir com /open.',
  goToBox: 'Ir para a caixa',
  droppedBy: '{thing} não está à venda, mas pode dropar de {box}.',
  currencyNotInShop: 'A moeda {thing} não está à venda. /balance mostra como conseguir mais.',
  itemNotInShop:
    '{thing} não está à venda nem dropa de nenhuma caixa à venda. Talvez outro jogador tenha para trocar com /trade.',
  notInShop: '{thing} não está à venda. /shop mostra o que está.',
  shownPriceGone: '{thing} não está mais por esse preço, então nada foi cobrado. Dê outra olhada.',
  seePrice: 'Ver o preço',
  pastTopLevel:
    '{thing} vai até o nível {top, number}, e você está no nível {held, number}{inCart, plural, =0 {} other {, com # no carrinho}}.',
  onlyOnePet: '{thing} é um pet, então você só pode ter um{inCart, plural, =0 {} other {, e há # no carrinho}}.',
  petAlreadyOwned:
    '{thing} é um pet, então você só pode ter um, e ele já é seu{inCart, plural, =0 {} other {, com mais # no carrinho}}.',
  addFewer: 'Adicione menos.',
  chooseAnother: 'Escolha outra coisa em /shop.',
  cartFull:
    'O carrinho aceita no máximo {most, plural, =1 {# linha} other {# linhas}}. Finalize a compra ou remova uma primeiro.',
  lineFull:
    'O carrinho aceita no máximo {most, number} de cada, e o seu tem {inCart, number} de {thing}. Adicione menos ou finalize a compra primeiro.',
  totalTooLarge: 'Isso custaria mais que o limite de 10^15 que alguém pode ter. Compre menos.',
  inStats: 'Compras',
};
