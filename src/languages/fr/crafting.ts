import type { say } from '../../features/crafting/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const crafting: Translation<typeof say> = {
  command: 'Fabriquer l’objet que tu veux, sans compter sur la chance',
  itemOption: 'Quel objet',
  quantityOption: 'Combien (1 par défaut)',
  isNew: 'nouveau pour toi',

  craft: 'Fabriquer · {cost}',
  craftAnother: 'Fabriquer encore · {cost}',
  pickItem: 'Fabriquer l’un de ces objets…',
  offer: 'En fabriquer un coûte **{cost}**.',
  short: 'Il te manque **{missing}**.',
  title: '🛠️ Fabrication réussie',
  crafted: 'Tu as fabriqué **{goods}** pour **{cost}**.',
  craftedBefore: 'Ce bouton a déjà fabriqué **{goods}** pour **{cost}**. Rien de plus n’a été dépensé.',
  firstOfItsKind: '🆕 C’est une nouveauté dans ta collection.',
  summary: 'Fabrication : {goods} pour {cost}',

  nothingToCraft: 'Rien ne se fabrique dans cette boutique.',
  cannotBeCrafted: '{thing} ne se fabrique pas. /card montre où en trouver.',
  retired: '{thing} a quitté la boutique, et ne se fabrique plus.',
  costChanged: 'Le coût a changé depuis son affichage, donc rien n’a été fabriqué.',
  inStats: 'Fabrication',
};
