import type { say } from '../../catalog/sheet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sheet: Translation<typeof say> = {
  inRow: 'ligne {row, number, ::group-off} : {problem}',
  inCell: 'ligne {row, number, ::group-off}, colonne {column} : {problem}',

  rowOf: 'ligne {row, number, ::group-off} ({name})',
  lookAt: 'À vérifier dans le tableau : {rows}',
  empty: 'le tableau est vide',
  noHeadings: "le tableau n’a pas d’en-têtes ; sa première ligne doit nommer les colonnes, comme 'name,rarity,price'",
  noNameColumn: "il n’y a pas de colonne 'name' ; donne cet en-tête à la colonne des noms des objets",
  misnamedNameColumn: "il n’y a pas de colonne 'name' ; renomme la colonne {heading}",
  repeatedColumn: 'il y a deux colonnes {column} ; supprime ou renomme l’une des deux',
  tooManyColumns: 'dépasse la limite de {limit, number} colonnes',
  tooManyItems: 'dépasse la limite de {limit, number} objets',
  unclosedQuote: 'un guillemet (") n’est pas fermé ; dans une cellule entre guillemets, un guillemet s’écrit ""',
  damagedWorkbook: 'le fichier est endommagé, ou n’est pas un classeur .xlsx ; réenregistre-le en .xlsx ou en CSV',
  workbookTooLarge: 'le classeur dépasse la limite de {limit, number} Mio',
  workbookUnpacksTooLarge: 'décompressé, le classeur dépasse la limite de {limit, number} Mio',
  workbookTooManyFiles: 'décompressé, le classeur dépasse la limite de {limit, number} fichiers',
  workbookTooFull:
    'décompressées, les cellules du classeur dépassent la limite de {limit, number} Mio ; supprime les feuilles et les colonnes inutiles, ou enregistre-le en CSV',
  workbookTooManyCells:
    'le classeur dépasse la limite de {limit, number} cellules, vides comprises ; cherche une cellule égarée loin en dessous ou à côté de la liste',
  noItems: 'il n’y a aucun objet sous les en-têtes',
  ignoredColumn: 'la colonne {heading} est ignorée',
  unheadedColumn: 'la colonne {column, number, ::group-off} n’a pas d’en-tête, et est ignorée',

  overflows:
    'a plus de cellules qu’il n’y a d’en-têtes ; mets entre guillemets toute cellule qui contient le séparateur',
  nameGivesNoId: "le nom {name} ne donne aucun ID ; mets-en un dans une colonne 'id'",
  noName: 'n’a pas de nom ; donne-lui-en un, ou supprime la ligne',
  repeatedId:
    "a le même ID que la ligne {row, number, ::group-off}, {id} ; supprime l’une des deux, ou donne à chacune le sien dans une colonne 'id'",
  needsRarityColumn: "{id} est un nouvel objet, le tableau a donc besoin d’une colonne 'rarity'",
  namesake: "ajoute un deuxième objet nommé {name} ; pour modifier le premier, mets {id} dans une colonne 'id'",

  emptyName: 'est vide ; donne un nom à l’objet',
  emptyRarity: 'est vide ; choisis parmi : {rarities}',
  unknownRarity: 'la rareté {typed} est inconnue ; choisis parmi : {rarities}',
  unknownCurrency: 'la monnaie {typed} est inconnue',
  severalPayouts: "ne peut pas proposer de choix ('or')",
  tooLongForPrice: 'le texte est trop long pour être un prix',
  formulaError: '{typed} est une erreur de formule ; corrige la formule',
  namesTwice: '{typed} nomme {id} deux fois ; additionne les montants',
  wrongSign:
    "{typed} contient {sign}, qui n’est pas le symbole de la monnaie {currency} ; enlève-le, ou nomme la monnaie dans une colonne 'currency'",
  wrongSymbol:
    "{typed} contient {sign}, qui n’est pas le symbole de la monnaie {currency} ({symbol}) ; enlève-le, ou nomme la monnaie dans une colonne 'currency'",
  ambiguous: '{typed} est ambigu, car {mark} peut séparer les milliers ou les décimales ; écris {large} ou {small}',
  ambiguousAndTooPrecise:
    '{typed} est ambigu, car {mark} peut séparer les milliers ou les décimales ; écris {large} ou arrondis-le',
  rounded: '{typed} a été arrondi par le tableur ; mets la colonne au format nombre ou texte',
  roundedRole:
    "{typed} a été arrondi par le tableur ; tape une apostrophe (') dans la cellule, puis colle l’ID du rôle à la suite",
  notARole:
    '{typed} n’est pas l’ID d’un rôle, qui a 17 à 20 chiffres ; si la colonne ne sert pas aux rôles Discord, renomme-la',
  hoursOfNothing: 'indique la durée d’un rôle, il faut donc un rôle',
  notANumber: '{typed} n’est pas un nombre positif ou nul, comme 12,50',
};
