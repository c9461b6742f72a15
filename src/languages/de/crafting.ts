import type { say } from '../../features/crafting/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const crafting: Translation<typeof say> = {
  command: 'Stell das Item her, das du willst, ganz ohne Glück',
  itemOption: 'Welches Item',
  quantityOption: 'Wie viele (Standard: 1)',
  isNew: 'neu für dich',

  craft: 'Herstellen · {cost}',
  craftAnother: 'Noch eins herstellen · {cost}',
  pickItem: 'Eins davon herstellen…',
  offer: 'Eins herzustellen kostet **{cost}**.',
  short: 'Du brauchst noch **{missing}**.',
  title: '🛠️ Hergestellt',
  crafted: 'Du hast **{goods}** für **{cost}** hergestellt.',
  craftedBefore: 'Mit diesem Button hast du schon **{goods}** für **{cost}** hergestellt. Mehr wurde nicht ausgegeben.',
  firstOfItsKind: '🆕 Neu in deiner Sammlung.',
  summary: '{goods} für {cost} hergestellt',

  nothingToCraft: 'In diesem Shop lässt sich nichts herstellen.',
  cannotBeCrafted: '{thing} lässt sich nicht herstellen. /card zeigt den Fundort.',
  retired: '{thing} gibt es im Shop nicht mehr und lässt sich nicht mehr herstellen.',
  costChanged: 'Die Kosten haben sich inzwischen geändert, also wurde nichts hergestellt.',
  inStats: 'Herstellung',
};
