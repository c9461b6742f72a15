import type { say } from '../../catalog/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const catalog: Translation<typeof say> = {
  onLine: 'ligne {line, number, ::group-off} : {problem}',
  atPlace: '{place} : {problem}',
  sameSlip: 'la même erreur à {count, number} endroits, par exemple :\n{examples}',
  wholeCatalog: 'le catalogue',

  tooLarge: '{file, select, catalog {le catalogue} sheet {le tableau} other {le fichier}} dépasse la limite de 10 Mio',
  workbook:
    '{file, select, catalog {le catalogue} other {le tableau}} est un classeur ou une archive, pas un fichier texte. Enregistre-le en CSV.',
  notUtf8: '{file, select, catalog {le catalogue} other {le tableau}} n’est pas du texte UTF-8.',
  savingACatalog: 'Dans ton éditeur, choisis Enregistrer sous, avec l’encodage UTF-8',
  savingASheet:
    'Dans Excel, choisis Fichier > Enregistrer sous > CSV UTF-8 ; dans Google Sheets, Fichier > Télécharger > Valeurs séparées par des virgules',
  notACatalog: "ce n’est pas un catalogue, qui commence par 'format: 1'. Un tableau d’objets se joint dans 'items'",
  outgrowsExport: 'écrit en entier, le catalogue dépasse la limite de 10 Mio',
  tooManyEntries: 'a {count, plural, one {# entrée} other {# entrées}}, au-delà de la limite de {limit, number}',
  tooManyErrors: 'a trop d’erreurs pour les lister ; vérifie sa plus longue liste',

  missing: 'manque',
  noValue: 'n’a pas de valeur ; donne-lui-en une, ou supprime cette clé',
  commentedOut: 'n’a pas de valeur, car # commence un commentaire ; mets la valeur entre guillemets, comme "#3b82f6"',
  readAsTruth: 'la valeur a été lue comme {value} ; mets-la entre guillemets si c’est du texte',
  notText: 'doit être du texte ou un nombre',
  notTruth: 'doit être true ou false',
  notList: 'doit être une liste',
  notKeyed: 'doit contenir des clés avec leurs valeurs',
  notOneOf: 'doit être l’une de ces valeurs : {values}',
  pastLimit: 'dépasse la limite de {limit, number}',
  tooFew: 'il en faut au moins {least, number}',
  notValid: 'n’est pas valide',
  standsAlone: '{key} n’a pas de valeur ; si c’est la suite du texte avant la virgule, mets ce texte entre guillemets',
  unknownKey: 'la clé {typed} est inconnue',

  empty: 'est vide',
  tooLong:
    'dépasse {most, plural, one {{most, number, ::group-off} caractère} other {{most, number, ::group-off} caractères}}',
  controlCharacter: 'contient un caractère de contrôle',
  notOneLine: 'doit tenir sur une ligne',
  notId: '{typed} ne peut contenir que des minuscules sans accent, des chiffres et des tirets',
  tryId: 'essaie {id}',
  notAddress: 'doit être une adresse http ou https',
  doubtfulHost:
    'Discord risque de refuser une image venant de {host}, et de n’en afficher aucune ; utilise un site public sans tiret bas dans son nom',
  notArt:
    "doit être les 64 caractères qu’un import a écrits pour une image ; ajoute des images avec /admin import, ou mets une adresse sous 'image'",
  notColor: 'doit être une couleur entre guillemets, comme "#3b82f6"',
  notRole: 'doit être l’ID d’un rôle Discord : 17 à 20 chiffres',
  notInstant: 'doit être une date et une heure, comme 2027-01-31T18:00:00Z',
  notEmoji: 'doit être un seul émoji, comme 🎁 ou <:nom:123456789012345678>, et non son nom',
  hasComma:
    '{typed} contient une virgule ; écris les décimales avec un point, comme 1.50, et les milliers sans séparateur, comme 1200',
  notDecimal: 'doit être un nombre positif ou nul, comme 7.99, et non {typed}',
  notSigned: 'doit être un nombre, comme 12 ou -0.5, et non {typed}',
  notWhole: 'doit être un nombre entier de {least, number} à {most, number}, et non {typed}',
  leaveOutSign: 'enlève le symbole',
  notPositive: 'doit dépasser 0',
  notPercent: 'doit être un pourcentage de 0 à 100',
  notBelow: 'doit valoir moins de {limit, number}',
  notAtMost: 'doit valoir au plus {limit, number}',
  notPrice: 'doit être un ensemble de montants, comme {example}, ou une liste d’au plus {most, number} ensembles',
  notBundleOrOff: 'doit être un ensemble de montants, comme {example}, ou false',
  unknownFormat: 'doit être 1, le seul format que lit cette version du bot',

  unknownId:
    '{kind, select, item {l’objet {typed} est inconnu} currency {la monnaie {typed} est inconnue} box {le coffre {typed} est inconnu} other {l’ID {typed} est inconnu}}',
  unknownRarity: 'la rareté {typed} est inconnue',
  didYouMean: 'voulais-tu dire {meant} ?',
  idTaken: '{id} sert déjà dans {section}',
  wrongKind:
    '{id} est {kind, select, currency {une monnaie} box {un coffre} upgrade {une amélioration} pet {un familier} other {un objet}}, et non {wanted, select, currency {une monnaie} box {un coffre} other {un objet}}',
  untradableMarketCurrency:
    '{id} a tradable: false, les joueurs ne peuvent donc pas se payer avec. Choisis une autre monnaie',
  kindChanged:
    '{id} a été {was, select, currency {une monnaie} box {un coffre} upgrade {une amélioration} pet {un familier} other {un objet}} sur ce serveur, et ne peut pas devenir {kind, select, currency {une monnaie} box {un coffre} upgrade {une amélioration} pet {un familier} other {un objet}} ; donne-lui un autre ID',
  decimalsChanged:
    '{id} a eu {decimals, plural, one {# décimale} other {# décimales}} sur ce serveur, et tout autre nombre changerait les soldes ; garde {decimals, number}, ou donne-lui un autre ID',
  amountNotANumber: '{amount} n’est pas un nombre',
  amountTooPrecise: '{amount} a plus de décimales que {id}, qui en a {decimals, number}',
  amountTooLarge: '{amount} dépasse la limite de 10^15 unités minimales',

  endsTooSoon: "doit venir après 'from'",
  nothingToRestock: "a besoin d’un 'stock' ou d’une 'limit' à renouveler",
  useDoesNothing: "a besoin de 'give', 'role' ou 'perks'",
  needsHours: "a besoin de 'hours' : la durée de ses avantages",
  emptySet: 'aucun objet n’a le tag {typed}',
  consumesForNothing: "a besoin d’une récompense ('reward') à donner contre les objets",

  needsOneTable: "a besoin d’une clé, et d’une seule, parmi 'odds', 'prizes', 'thresholds' et 'contents'",
  needsContents: "exige que le coffre ait 'contents'",
  needsSlotWithOdds: "a besoin d’un slot avec 'odds'",
  belongsInSlot: "va dans un slot, car le coffre a 'contents'",
  slotNeedsOneTable: "a besoin d’une clé, et d’une seule, parmi 'odds' et 'prizes'",
  slotNeedsOdds: "exige que le slot ait 'odds'",
  specialCountsNothing:
    'ne peut pas figurer dans un coffre spécial, qui n’a pas de pity et ne fait avancer aucun compteur',
  tooManyDraws: 'a {draws, number} tirages en tout, au-delà de la limite de {limit, number}',
  tooManyPrizes:
    "a des slots qui dépassent à eux tous la limite de {limit, number} lots ; regroupe les slots semblables avec un 'draws' plus grand, ou restreins-les avec des tags",
  groupTwiceInBox:
    'partage le groupe {group} avec un autre slot de ce coffre ; regroupe les deux slots, ou donne à chacun son propre groupe',
  needsOdds: "exige que le coffre ait 'odds'",
  needsPrice: "a besoin d’un prix ('price')",
  needsWeight: 'a besoin d’un poids supérieur à 0',
  emptyRarity:
    'donne {given, select, pity {une pity} other {un poids}} à la rareté {rarity}, dont aucun objet ne peut tomber',
  emptyTaggedRarity:
    'donne {given, select, pity {une pity} other {un poids}} à la rareté {rarity}, dont aucun objet tagué {tags} ne peut tomber',
  mayDropNothing:
    "ne donne rien dans {share, number, percent} des tirages ; monte un seuil à 100, ou mets 'allowEmpty: true'",
  containsItself: 'se contient lui-même : {circle}',
  nestedBoxes: 'imbrique des coffres au-delà de la limite de {limit, number} niveaux',

  secondRule: '{rarity} a déjà une règle ; une même règle peut être à la fois hard et soft',
  needsSoftFrom: "a besoin de 'softFrom'",
  needsHardOrSoft: "a besoin de 'hard', ou de 'softFrom' et 'softStep'",
  needsSoftStep: "a besoin d’un 'softStep' supérieur à 0",
  softAfterHard: "ne doit pas venir après 'hard'",
  featuredWithoutWeight: '{id} ne peut jamais tomber : son poids est de 0',
  featuredOutsideOdds: '{id} ne peut jamais tomber : le coffre ne donne aucun poids à {rarity}',
  nothingOnMiss: 'doit valoir 100, car aucun autre objet de rareté {rarity} ne peut tomber en cas d’échec',
  differsInGroup: 'doit être identique dans {box}, qui partage le groupe de pity {group}',
  tooManyCounters:
    "a trop de combinaisons de compteurs pour calculer les taux exacts, au-delà de la limite de {limit, number} pour {limited, select, box {un coffre} other {un catalogue}} ; utilise moins de règles ou un 'hard' plus bas",

  listedTwice: "figure deux fois dans la liste ; regroupe les 'give' des deux entrées",
  tooManyDailies: 'doit valoir au plus {most, number}, car la récompense du jour se récupère une fois par jour',
  notQuestTarget:
    '{wanted, select, nothing {ne s’applique pas à une quête de récompense du jour} open {{typed} n’est ni un coffre ni une rareté} buy {{typed} n’est ni une rareté ni un élément qui s’achète} item {{typed} n’est ni un objet ni une rareté} deal {{typed} n’est pas une table de deal} other {{typed} n’est ni une rareté ni un élément qu’un joueur peut posséder}}',

  twoBankers: "prend soit 'divisor', soit 'percents', pas les deux",
  wrongRounds:
    'les manches doivent laisser deux valises : elles en ouvrent {opened, number} sur {cases, number}, et devraient en ouvrir {wanted, number}',
  tooFewPercents: 'a trop peu d’entrées : {count, number}, alors qu’il en faut une par manche, soit {rounds, number}',
  offerTooLarge: 'pourrait offrir plus que la limite de 10^15 unités minimales',
};
