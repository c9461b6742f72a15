import type { say } from '../../features/opening/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const opening: Translation<typeof say> = {
  command: 'Abra suas caixas',
  boxOption: 'Qual caixa',
  countOption: 'Quantas (padrão: 1)',
  instantOption: 'Pular a animação e a imagem',
  payOption: 'Com o que pagar, em uma caixa de Apostas que dê escolha',

  boxesTitle: '📦 Suas caixas',
  noBoxes: 'Você não tem caixas para abrir. Consiga algumas em /shop.',
  openOne: 'Abrir uma…',
  held: 'Você tem {count, number}',
  openAll: 'Abrir todas',

  isOpening: '{player} está abrindo {boxes}',
  alreadySaved: 'Já está salvo em /history',
  lidLoose: 'A tampa está se soltando…',
  feelsLight: 'Parece meio leve…',
  oneMore: 'Falta virar só mais uma…',
  hereItComes: 'Lá vem…',
  rareDrop: '## {rarity}!',

  glowing: 'Espera. Esta está brilhando…',
  specialBox: '## ✨ {name}! ✨',
  skip: 'Pular',

  opened: '{player} abriu {boxes}',
  boxes: '{count, plural, =1 {# caixa} other {# caixas}}',
  number: 'Abertura #{number, number, ::group-off}',
  paid: 'Pagou {fee}',
  items: '**{count, plural, =1 {# item} other {# itens}}**',
  ofRarity: '{rarity} ×{count, number}',
  wishes: '🌠 {count, plural, =1 {# desejo realizado} other {# desejos realizados}}',
  firsts: '{count, plural, =1 {# novo} other {# novos}}',
  emptyDraws: '{count, plural, =1 {# giro vazio} other {# giros vazios}}',
  specials: '### ✨ {name}{count, plural, =1 {} other { ×#}}!',
  specialTitle: '✨ {name}',
  bonus: '🎁 Bônus: **{bonus}**',
  emptyBox: '*Nada*',
  openAgain: 'Abrir de novo',
  buyMore: 'Comprar mais',
  alreadyOpened: 'Você já abriu estas. Veja o que saiu.',
  summary: 'Abriu {boxes}; melhor drop: {best}',

  drops: '{count, plural, =1 {# drop} other {# drops}}',

  spareCaption: 'Repetido',
  forSpareCaption: 'Por repetido',
  newBadge: 'NOVO',
  wishBadge: 'DESEJO',
  countBadge: '×{count}',
  pileCount: '+{count}',
  pileCaption: 'MAIS',

  nothingToOpen: 'Você não tem mais nenhuma dessas caixas. Consiga mais em /shop.',
  choosePrice: 'Nada foi cobrado. Para abrir {box}, escolha um preço abaixo.',
  noneHeld: 'Você não tem {box} para abrir. Procure em /shop.',
  tooFewHeld: 'Você só tem {held, number} de {box}. Abra o que tem ou consiga mais em /shop.',
  openThose: 'Abrir {count, number}',
  inStats: 'Aberturas',
};
