import type { say } from '../../features/shop/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const shop: Translation<typeof say> = {
  shopCommand: 'Veja o que está à venda',
  tabOption: 'Qual parte da loja',

  tab: '{tab, select, boxes {Caixas} items {Itens} upgrades {Melhorias} pets {Pets} other {Apostas}}',
  welcome: '🎁 Boas-vindas! Você começa com {kit}.',
  discount: '🏷️ Os preços incluem seu desconto de {percent}.',
  onlyDeals: 'O banqueiro espera você em /deal.',
  emptyTab: 'Não há nada à venda aqui no momento.',
  petsHint: 'Só um pet fica ativo por vez, e valem as vantagens dele.',
  gamblingHint: 'Pague e veja seu prêmio na hora. Descontos não valem aqui.',
  noPerks: 'Sem vantagens',
  odds: 'Chances: {odds}',
  draws: '{draws, plural, =1 {# giro} other {# giros}}',
  use: 'Ao usar: {effects}',
  held: 'Você tem {count, number}',
  nextPerks: 'Próximo nível: {perks}',
  owned: 'Já é seu',
  topLevel: 'Nível máximo',
  nextLevelUnsold: 'O próximo nível não está à venda',
  pickProduct: 'Escolha algo para comprar…',
  pickGamblingBox: 'Arrisque uma caixa de Apostas…',
  cart: 'Carrinho ({count, number})',

  price: 'Preço',
  yours: 'Seu',
  youOwn: 'Você tem',
  lockedPrice: 'O preço inclui um item bloqueado. Desbloqueie em /inventory.',
  noSlot:
    'Você não tem espaço para isso. Libere {over, plural, =1 {# espaço} other {# espaços}} em /inventory. Vender ou descartar todas as unidades de um item libera o espaço dele.',
  back: 'Voltar',
  addToCart: 'Pôr no carrinho',
  addSeveral: 'Adicionar {quantity, number}',
  otherAmount: 'Outra quantidade…',
  buyNow: 'Comprar agora',
  bought: '✅ Você comprou {goods} por **{total}**. Recibo #{number, number, ::group-off}.',
  alreadyBought: '✅ Você já comprou {goods} por **{total}**. Recibo #{number, number, ::group-off}.',
  notOnSale: 'Isso não está à venda agora. Veja o que está.',

  beforeSeason: 'A venda de {offer} começa {when}. /shop mostra o que está à venda agora.',
  afterSeason: '{offer} não está mais à venda. /shop mostra o que está à venda agora.',
  roleRequired: '{offer} é só para membros com {role}. Pergunte a um admin como conseguir o cargo.',
  overLimit:
    '{offer} tem limite de {limit, number} por jogador, e você {left, plural, =0 {já comprou a sua parte} other {pode comprar mais #}}.',
  outOfStock: '{left, plural, =0 {O estoque de {offer} esgotou.} other {Só há # de {offer} em estoque.}}',
  buyFewer: 'Compre menos.',
  buyFewerOrComeBack: 'Compre menos ou volte {when}.',
  comeBack: 'Volte {when}.',
  frontTitle: '🏪 {shop}',

  buyAndOpen: 'Comprar e abrir',
  chooseAnotherPack: 'Escolha outro pacote em /topup.',
  chooseAnother: 'Escolha outra coisa em /shop.',
};
