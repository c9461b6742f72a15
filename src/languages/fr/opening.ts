import type { say } from '../../features/opening/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const opening: Translation<typeof say> = {
  command: 'Ouvrir tes coffres',
  boxOption: 'Quel coffre',
  countOption: 'Combien (1 par défaut)',
  instantOption: 'Passer l’animation et l’image',
  payOption: 'Avec quoi payer, pour un jeu de hasard qui laisse le choix',

  boxesTitle: '📦 Tes coffres',
  noBoxes: 'Tu n’as aucun coffre à ouvrir. Il y en a dans /shop.',
  openOne: 'Ouvrir un coffre…',
  held: 'Tu en as {count, number}',
  openAll: 'Tout ouvrir',

  isOpening: '{player} ouvre {boxes}',
  alreadySaved: 'Déjà enregistré dans /history',
  lidLoose: 'Le couvercle se soulève…',
  feelsLight: 'Il semble bien léger…',
  oneMore: 'Plus qu’une carte à retourner…',
  hereItComes: 'Ça arrive…',
  rareDrop: '## {rarity} !',

  glowing: 'Attends. Ça brille…',
  specialBox: '## ✨ {name} ! ✨',
  skip: 'Passer',

  opened: '{player} a ouvert {boxes}',
  boxes: '{count, plural, one {# coffre} other {# coffres}}',
  number: 'Ouverture n° {number, number, ::group-off}',
  paid: 'Payé : {fee}',
  items: '**{count, plural, one {# objet} other {# objets}}**',
  ofRarity: '{rarity} ×{count, number}',
  wishes: '🌠 {count, plural, one {# souhait exaucé} other {# souhaits exaucés}}',
  firsts: '{count, plural, one {# nouveauté} other {# nouveautés}}',
  emptyDraws: '{count, plural, one {# tirage vide} other {# tirages vides}}',
  specials: '### ✨ {name}{count, plural, =1 {} other { ×#}} !',
  specialTitle: '✨ {name}',
  bonus: '🎁 Bonus : **{bonus}**',
  emptyBox: '*Rien*',
  openAgain: 'Ouvrir encore',
  buyMore: 'En racheter',
  alreadyOpened: 'Tu as déjà fait cette ouverture. Voici ce qui en est sorti.',
  summary: 'Ouverture : {boxes} ; meilleur drop : {best}',

  drops: '{count, plural, one {# drop} other {# drops}}',

  spareCaption: 'Doublon',
  forSpareCaption: 'Compensation',
  newBadge: 'NOUVEAU',
  wishBadge: 'SOUHAIT',
  countBadge: '×{count}',
  pileCount: '+{count}',
  pileCaption: 'DE PLUS',

  nothingToOpen: 'Il ne te reste aucun de ces coffres. Il y en a d’autres dans /shop.',
  choosePrice: 'Rien n’a été débité. Pour ouvrir {box}, choisis un prix ci-dessous.',
  noneHeld: 'Tu n’as pas {box} à ouvrir. Cherche ce coffre dans /shop.',
  tooFewHeld: 'Tu n’as que {held, number} × {box}. Ouvre ce que tu as, ou passe par /shop.',
  openThose: 'Ouvrir ×{count, number}',
  inStats: 'Ouvertures',
};
