import type { say, sayOfFile } from '../../features/balances/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const balances: Translation<typeof say> = {
  command: 'Importer les soldes d’un fichier',
  fileOption: 'ID et montants, en CSV, TSV, XLSX ou JSON',
  currencyOption: 'Par défaut, la 1re',
  addOption: 'Créditer les soldes sans les remplacer',

  reading: 'Lecture des soldes : {done, number} sur {all, number}',
  setTitle: '💰 Définir {count, plural, one {# solde} other {# soldes}} ?',
  addTitle: '💰 Créditer {count, plural, one {# solde} other {# soldes}} ?',
  total: 'Le fichier contient **{total}** en tout. Monnaie : **{currency}**.',
  columns: 'Les membres viennent de {id}, et les montants de {amounts}.',
  playersSet:
    '{count, plural, one {# membre a déjà joué. Son solde de {held} est remplacé} other {# membres ont déjà joué. Leurs soldes, {held} en tout, sont remplacés}}.',
  playersAdded:
    '{count, plural, one {# membre a déjà joué, et garde ce qu’il possède} other {# membres ont déjà joué, et gardent ce qu’ils possèdent}} : {held}.',
  newcomers:
    '{count, plural, one {# membre n’a jamais joué, et aura} other {# membres n’ont jamais joué, et auront}} exactement le montant du fichier, ainsi que le reste du kit de départ.',
  examples: 'Premières lignes',
  example: '{member} : {amount}',
  notes: 'Remarques',
  nothingYet:
    'Rien ne change tant que tu n’appuies pas sur Appliquer. Cet aperçu est valable {hours, plural, one {# heure} other {# heures}}.',
  apply: 'Appliquer',
  cancel: 'Annuler',
  discarded: 'Le fichier a été abandonné. Aucun solde n’a changé.',

  applyingTitle: '💰 Import des soldes',
  undoingTitle: '↩️ Révocation de l’import',
  progress: '{done, number} sur {all, number}',
  goesOn:
    'Les membres peuvent jouer pendant ce temps. Tout ira jusqu’au bout, même si tu fermes ce message ou si le bot redémarre.',
  refresh: 'Actualiser',
  appliedTitle: '✅ Soldes importés',
  wereSet: '{count, plural, one {# solde défini} other {# soldes définis}}. Monnaie : **{currency}**.',
  wereAdded: '{count, plural, one {# solde crédité} other {# soldes crédités}}. Monnaie : **{currency}**.',
  atLimit:
    '{count, plural, one {# solde s’est arrêté} other {# soldes se sont arrêtés}} au maximum qu’un membre peut posséder.',
  undoUntil: 'Tu peux révoquer tout l’import jusqu’au {until}, ici ou depuis `/admin audit`.',
  undo: 'Révoquer',
  undoTitle: '↩️ Révoquer l’import de {count, plural, one {# solde} other {# soldes}} ?',
  undoEffect:
    'Chaque membre rend ce que l’import a ajouté, ou retrouve ce qu’il a pris. Ce qui a été gagné ou acheté depuis reste acquis, et le solde de ceux qui ont dépensé l’argent s’arrête à 0.',
  confirm: 'Confirmer',
  back: 'Retour',
  undoneTitle: '↩️ Import révoqué',
  wereUndone: 'L’import de {count, plural, one {# solde} other {# soldes}} a été révoqué. Monnaie : **{currency}**.',
  fellShort:
    '{count, plural, one {# solde n’a pas pu être entièrement rétabli, et s’est arrêté} other {# soldes n’ont pas pu être entièrement rétablis, et se sont arrêtés}} à 0 ou au maximum qu’un membre peut posséder.',

  errorsTitle: 'Le fichier contient {count, plural, one {# erreur} other {# erreurs}}',
  firstErrors: 'Seules les {count, number} premières sont listées.',
  mend: 'Aucun solde n’a changé. Corrige le fichier, puis relance `/admin balances`.',
  gone: 'Cet import a expiré ou a été abandonné. Lance `/admin balances` pour en faire un autre.',
  underWay: 'Un autre import de soldes est en cours. Appuie de nouveau quand il sera terminé.',
  showProgress: 'Voir la progression',
  currencyGone: 'La boutique n’a plus cette monnaie, donc aucun solde n’a changé. Relance `/admin balances`.',

  importSummary: 'Solde importé : {before} → {after}',
  undoSummary: 'Import révoqué : {before} → {after}',
  importsInStats: 'Soldes importés',
  undosInStats: 'Imports révoqués',
};

export const balancesFile: Translation<typeof sayOfFile> = {
  noHeadings: "la liste n’a pas d’en-têtes ; ajoute au-dessus une ligne comme 'user id,total'",
  noIdColumn:
    "aucune colonne ne contient d’ID d’utilisateur, des nombres de 17 à 20 chiffres ; les noms ne suffisent pas, ajoute donc une colonne 'user id'",
  severalIdColumns: "{headings} contiennent toutes des ID ; donne l’en-tête 'user id' à la seule colonne des membres",
  noAmountColumn: "aucune colonne ne contient de montants ; ajoutes-en une avec l’en-tête 'total'",
  severalAmountColumns:
    "{headings} pourraient toutes être le solde ; donne l’en-tête 'total' à la bonne colonne seulement",
  otherWorksheets:
    'seule la première feuille contenant des ID d’utilisateur est lue, et {count, plural, one {# autre est ignorée} other {# autres sont ignorées}}',

  noId: 'n’a pas d’ID d’utilisateur ; donne-lui-en un, ou supprime la ligne',
  notAnId: '{typed} n’est pas un ID d’utilisateur, qui est un nombre de 17 à 20 chiffres',
  roundedId:
    'l’ID {typed} a été arrondi par un tableur ; joins l’export sans l’ouvrir, ou importe-le dans le tableur avec la colonne des ID au format Texte',
  allRounded:
    'l’ID {id} finit par des zéros comme tous les autres, ils ont donc été arrondis ; joins l’export sans l’ouvrir, ou garde les ID au format texte',
  repeatedId: 'a le même ID que la ligne {row, number, ::group-off}, {id} ; supprime l’une des deux, ou additionne-les',
  noAmount: 'n’a pas de montant ; écris 0, ou supprime la ligne',
  notAnAmount: '{typed} n’est pas un montant, comme 1200',
  wrongSign:
    '{typed} contient {sign}, qui n’est pas le symbole de la monnaie {currency} ; écris seulement le nombre, en entier',
  tooPrecise: '{typed} a plus de décimales que la monnaie {currency}, qui en a {decimals, number} ; arrondis-le',
  tooLarge: '{typed} dépasse ce qu’un membre peut posséder',
  negative: 'le montant est négatif, et compte pour 0',
};
