import type { say } from '../../features/selling/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const selling: Translation<typeof say> = {
  sellCommand: 'Venda um item, seus repetidos ou uma raridade inteira',
  itemOption: 'O que vender na hora (padrão: escolher em um menu)',
  quantityOption: 'Quantidade (padrão: 1)',
  unitPrice: '{price} cada',

  menuTitle: '💰 Vender',
  duplicates: 'Seus repetidos, {count, plural, =1 {# item} other {# itens}}, renderiam **{pays}**.',
  noDuplicates: 'Você não tem repetidos para vender.',
  nothingInBulk: 'Você não tem nada para vender em lote: nenhum item desbloqueado que a loja compre.',
  menuHint:
    'Você vê uma prévia antes, e itens bloqueados nunca são vendidos. Para vender um só item, escolha-o em /inventory.',
  pickRarity: 'Vender por raridade…',
  rarityChoice: '{count, plural, =1 {# item} other {# itens}} por {pays}',
  sellDuplicates: 'Vender repetidos',

  previewTitle: '💰 Confira antes de vender',
  emptyBatch: 'Não há nada desse tipo para vender.',
  wouldSell: 'Você vai vender {count, plural, =1 {# item} other {# itens}} por **{pays}**.',
  keepOne: 'Você fica com um de cada.',
  leftForLater:
    'Isso é o máximo que cabe em uma venda. Mais {count, plural, =1 {# tipo de item fica} other {# tipos de item ficam}} para a próxima.',
  lockedLeftOut: '🔒 {count, plural, =1 {# item bloqueado ficou} other {# itens bloqueados ficaram}} de fora.',
  confirm: 'Confirmar',
  cancel: 'Cancelar',

  saleTitle: '💰 Venda #{number, number, ::group-off}',
  soldItems: 'Você vendeu {count, plural, =1 {# item} other {# itens}} por **{pays}**.',
  sellMore: 'Vender mais',
  summary: 'Recebeu {pays} pela venda de {goods}',

  sellHeld: '{count, plural, =1 {Vender #} other {Vender todos (#)}} · {pays}',
  sold: '✅ Você vendeu {goods} por **{pays}**.',
  alreadySold: '✅ Você já vendeu {goods} por **{pays}**.',

  noResalePrice:
    'Não é possível vender {thing}: a loja não tem preço para isso. Você pode trocar com /trade ou descartar em /inventory.',
  notAnItem: 'Não é possível vender {thing}: só itens podem ser vendidos. /sell sugere quais.',
  noneToSell: 'Você não tem {thing} para vender. /inventory mostra o que você tem.',
  tooFewToSell: 'Você só tem {held, number} de {thing}. Venda essa quantidade ou menos.',
  resaleChanged: 'O valor de revenda de {thing} mudou, então a venda não foi feita. Dê outra olhada.',
  previewChanged: 'Isso mudou, então nada foi vendido. Confira de novo.',
  inStats: 'Vendas',
};
