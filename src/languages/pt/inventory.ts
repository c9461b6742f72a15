import type { say } from '../../features/inventory/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const inventory: Translation<typeof say> = {
  inventoryCommand: 'Veja o que você tem',
  userOption: 'Inventário de quem (padrão: o seu)',
  filterOption: 'Um tipo, uma raridade, uma tag ou parte de um nome',

  ownTitle: '🎒 Seu inventário',
  othersTitle: '🎒 Inventário',
  notPlayed: '{user} ainda não jogou aqui. É só começar por /shop.',
  empty: 'Nada aqui ainda. Tem caixas em /shop.',
  noMatch: 'Nada aqui corresponde a “{filter}”.',
  levelMark: 'nível {level, number}',
  activeMark: '⭐ ativo',
  retiredMark: '*(aposentado)*',
  perks: 'Vantagens ativas',
  wearsOff: 'O efeito de {item} acaba {when}',
  count: '{items, plural, =1 {# item} other {# itens}} de {kinds, plural, =1 {# tipo} other {# tipos}}',

  collected: '{bar} {found, number} de {all, number} na coleção',
  onMarket: '🏷️ {count, number} em reserva para ordens no mercado: /market orders',
  pickOwn: 'Abrir, usar, vender ou bloquear…',
  pickOthers: 'Ver mais de perto…',
  pickFilter: 'Mostrar só…',
  everything: 'Tudo',
  kind: '{kind, select, box {Caixas} item {Itens} upgrade {Melhorias} pet {Pets} other {Moedas}}',

  noneLeft: 'Não sobrou nada disso.',
  retired: '*Aposentado: saiu da loja.*',
  youOwn: 'Você tem',
  theyOwn: 'A pessoa tem',
  use: 'Usar',
  sellSome: 'Vender alguns…',
  lock: 'Bloquear',
  unlock: 'Desbloquear',
  makeActive: 'Ativar',
  back: 'Voltar',
  seeInShop: 'Ver na loja',
  saleTitle: 'Vender quantos?',
  quantityLabel: 'Quantidade',
  locked: '🔒 Bloqueado. Não será vendido, usado nem gasto.',
  unlocked: '🔓 Desbloqueado.',
  petChosen: '⭐ Este agora é seu pet ativo.',

  itemLocked: 'Você bloqueou {thing}, então nada disso foi gasto. Desbloqueie em /inventory primeiro.',
  noRoom:
    'Não cabe: isso ocuparia {used, plural, =1 {# espaço} other {# espaços}}, e você tem {total, number}. Libere {over, plural, =1 {# espaço} other {# espaços}} em /inventory ou procure mais em /shop. Vender ou descartar todas as unidades de um item libera o espaço dele.',
  othersNoRoom:
    'Não cabe: isso ocuparia {used, plural, =1 {# espaço} other {# espaços}}, e {user} tem {total, number}. Peça para a pessoa liberar espaço primeiro.',
};
