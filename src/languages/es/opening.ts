import type { say } from '../../features/opening/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const opening: Translation<typeof say> = {
  command: 'Abre tus cajas',
  boxOption: 'Qué caja',
  countOption: 'Cantidad (por defecto, 1)',
  instantOption: 'Salta la animación y la imagen',
  payOption: 'Con qué pagar, si una caja de Apuestas deja elegir',

  boxesTitle: '📦 Tus cajas',
  noBoxes: 'No tienes cajas que abrir. Consigue alguna en /shop.',
  openOne: 'Abrir una…',
  held: 'Tienes {count, number}',
  openAll: 'Abrir todas',

  isOpening: '{player} está abriendo {boxes}',
  alreadySaved: 'Ya se guardó en /history',
  lidLoose: 'La tapa se está soltando…',
  feelsLight: 'Parece algo ligera…',
  oneMore: 'Queda una por descubrir…',
  hereItComes: 'Ahí viene…',
  rareDrop: '## ¡{rarity}!',

  glowing: 'Espera. Esta está brillando…',
  specialBox: '## ✨ ¡{name}! ✨',
  skip: 'Saltar',

  opened: '{player} abrió {boxes}',
  boxes: '{count, plural, one {# caja} other {# cajas}}',
  number: 'Apertura #{number, number, ::group-off}',
  paid: 'Pagado: {fee}',
  items: '**{count, plural, one {# objeto} other {# objetos}}**',
  ofRarity: '{rarity} ×{count, number}',
  wishes: '🌠 {count, plural, one {# deseo cumplido} other {# deseos cumplidos}}',
  firsts: '{count, plural, one {# nuevo} other {# nuevos}}',
  emptyDraws: '{count, plural, one {# tirada vacía} other {# tiradas vacías}}',
  specials: '### ✨ ¡{name}{count, plural, =1 {} other { ×#}}!',
  specialTitle: '✨ {name}',
  bonus: '🎁 Extra: **{bonus}**',
  emptyBox: '*Nada*',
  openAgain: 'Abrir de nuevo',
  buyMore: 'Comprar más',
  alreadyOpened: 'Ya las abriste. Esto es lo que salió.',
  summary: 'Apertura de {boxes}; lo mejor: {best}',

  drops: '{count, plural, one {# drop} other {# drops}}',

  spareCaption: 'Repetida',
  forSpareCaption: 'Por repetida',
  newBadge: 'NUEVO',
  wishBadge: 'DESEO',
  countBadge: '×{count}',
  pileCount: '+{count}',
  pileCaption: 'MÁS',

  nothingToOpen: 'No te queda ninguna de esas cajas. Consigue más en /shop.',
  choosePrice: 'No se cobró nada. Para abrir {box}, elige un precio abajo.',
  noneHeld: 'No tienes {box} para abrir. Busca en /shop.',
  tooFewHeld: 'Solo tienes {held, number} de {box}. Abre lo que tienes, o consigue más en /shop.',
  openThose: 'Abrir {count, number}',
  inStats: 'Aperturas',
};
