import type { say } from '../../features/editing/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const editing: Translation<typeof say> = {
  itemCommand: 'Ajouter ou modifier un objet',
  boxCommand: 'Ajouter ou modifier un coffre',
  removeCommand: 'Retirer un élément. Qui l’a le garde',
  nameOption: 'Un nom existant ou nouveau',
  thingOption: 'Quoi retirer',
  rarityOption: 'Sa rareté',
  priceOption: 'Ex. : 1,50, 200 gems ou free',
  sellOption: 'Sa valeur de revente',
  weightOption: 'Poids de drop (1 par défaut ; 0 : jamais)',
  itemTagsOption: 'Séparés par des virgules, pour les coffres',
  boxTagsOption: 'Tags que ses objets doivent avoir',
  descriptionOption: 'Sa description',
  emojiOption: 'Un émoji',
  pictureOption: 'Image',
  roleOption: 'Rôle donné à l’utilisation',
  hoursOption: 'Durée du rôle',
  stockOption: 'Stock pour tout le serveur',
  limitOption: 'Limite d’achat par joueur',
  oddsOption: 'Ex. : common 80, rare 15, epic 5',
  drawsOption: 'Nombre de tirages',
  addNew: 'Nouveau : {name}',
  retired: 'retiré',
  kind: '{kind, select, currency {monnaie} box {coffre} pack {pack} deal {table de deal} upgrade {amélioration} pet {familier} other {objet}}',

  isNewBeside:
    'C’est un nouvel élément. Pour modifier plutôt {alike}, annule, puis choisis ce nom parmi les suggestions',
  roleNotDropped:
    'Son poids est de 0, pour que les coffres ne distribuent pas le rôle. Donne-lui un poids pour qu’il tombe',
  tagged: 'Il est tagué de façon à tomber dans {box}',
  tagsToDrop: 'Pour qu’il tombe, donne-lui les tags {ways}',
  tagsFor: '{tags} pour {box}',
  oddsAreShares: 'Les taux font {total, number} en tout, et chacun est une part de ce total',
  oddsChosen: 'Ses taux ont été choisis selon ses objets. Renseigne odds pour fixer les tiens',
  boxNotSold: 'Il n’a pas de prix, donc la boutique ne le vend pas',
  unknownMoney: '{typed} n’est dans aucune monnaie de cette boutique ; tape un nombre, seul ou suivi de {currencies}',
  notOdds: '{typed} n’est pas une rareté suivie d’un nombre ; écris-les comme dans {example}',
  rarityTwice: 'nomme {rarity} deux fois ; n’en garde qu’une',
  hasSlots: 'se règle pour chaque slot de ce coffre ; passe par /admin edit',
  noItems: 'la boutique n’a aucun objet qui peut tomber ; ajoutes-en d’abord un avec /admin item',
  noItemsTagged: 'aucun objet qui peut tomber n’a tous ces tags ; tague d’abord des objets avec /admin item',
  onlyCurrency:
    'Une boutique a besoin d’une monnaie, et c’est la seule. Renomme-la dans /admin edit, ou ajoutes-en d’abord une autre',
  stillNeeded:
    '{name} sert encore à {count, plural, one {# endroit} other {# endroits}}. À modifier ou à supprimer d’abord : {places}',
  noValue: 'rien',
  aPicture: 'une image',

  refusedTitle: 'Rien n’a changé',
  moreErrors: '…et {count, plural, one {# autre} other {# autres}}',
  mendBeforeRemoving:
    'Voilà ce que serait la boutique sans **{name}**. Modifie d’abord ces points, avec `/admin box` ou `/admin edit`.',
  noLongerFits: 'La boutique a changé depuis ton aperçu, et ta modification ne lui convient plus.',
  clashed:
    'Quelqu’un a modifié la même chose entre-temps. **Appliquer** remplace sa modification par la tienne, et **Annuler** garde la sienne.',
  clash: 'La sienne : {theirs}\nLa tienne : {yours}',
  givesRole: '🎭 L’utiliser donne {role}.',
};
