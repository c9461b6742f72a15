import type { say } from '../../catalog/sheet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sheet: Translation<typeof say> = {
  inRow: 'fila {row, number, ::group-off}: {problem}',
  inCell: 'fila {row, number, ::group-off}, columna {column}: {problem}',

  rowOf: 'fila {row, number, ::group-off} ({name})',
  lookAt: 'Revisa en la hoja: {rows}',
  empty: 'la hoja está vacía',
  noHeadings: "la hoja no tiene encabezados; su primera fila debe nombrar las columnas, como 'name,rarity,price'",
  noNameColumn: "no hay columna 'name'; ponle ese encabezado a la columna con los nombres de los objetos",
  misnamedNameColumn: "no hay columna 'name'; cambia el nombre de la columna {heading}",
  repeatedColumn: 'hay dos columnas {column}; quita una o cámbiale el nombre',
  tooManyColumns: 'supera el límite de {limit, number} columnas',
  tooManyItems: 'supera el límite de {limit, number} objetos',
  unclosedQuote: 'hay unas comillas (") sin cerrar; dentro de una celda entrecomillada, escríbelas como ""',
  damagedWorkbook: 'el archivo está dañado o no es un libro .xlsx; guárdalo de nuevo como .xlsx o CSV',
  workbookTooLarge: 'el libro supera el límite de {limit, number} MiB',
  workbookUnpacksTooLarge: 'descomprimido, el libro supera el límite de {limit, number} MiB',
  workbookTooManyFiles: 'descomprimido, el libro supera el límite de {limit, number} archivos',
  workbookTooFull:
    'descomprimidas, las celdas del libro superan el límite de {limit, number} MiB; quita las hojas y columnas que sobren, o guárdalo como CSV',
  workbookTooManyCells:
    'el libro supera el límite de {limit, number} celdas, contando las vacías; busca una celda suelta muy por debajo o al lado de la lista',
  noItems: 'no hay objetos bajo los encabezados',
  ignoredColumn: 'se ignora la columna {heading}',
  unheadedColumn: 'la columna {column, number, ::group-off} no tiene encabezado, y se ignora',

  overflows: 'tiene más celdas que encabezados; pon entre comillas las celdas que contengan el separador',
  nameGivesNoId: "del nombre {name} no sale ningún id; pon uno en una columna 'id'",
  noName: 'no tiene nombre; ponle uno o borra la fila',
  repeatedId:
    "tiene el mismo id que la fila {row, number, ::group-off}, {id}; quita una, o dale a cada una el suyo en una columna 'id'",
  needsRarityColumn: "{id} es un objeto nuevo, así que la hoja necesita una columna 'rarity'",
  namesake: "añade otro objeto llamado {name}; para actualizar el primero, pon {id} en una columna 'id'",

  emptyName: 'está en blanco; ponle un nombre al objeto',
  emptyRarity: 'está en blanco; usa una de estas: {rarities}',
  unknownRarity: 'no se conoce la rareza {typed}; usa una de estas: {rarities}',
  unknownCurrency: 'no se conoce la moneda {typed}',
  severalPayouts: "no admite alternativas ('or')",
  tooLongForPrice: 'tiene demasiado texto para ser un precio',
  formulaError: '{typed} es el error de una fórmula; corrige la fórmula',
  namesTwice: '{typed} nombra {id} dos veces; suma las cantidades',
  wrongSign:
    "{typed} tiene {sign}, que no es el símbolo de {currency}; quítalo, o indica la moneda en una columna 'currency'",
  wrongSymbol:
    "{typed} tiene {sign}, que no es el símbolo de {currency} ({symbol}); quítalo, o indica la moneda en una columna 'currency'",
  ambiguous: '{typed} es ambiguo, porque {mark} puede separar miles o decimales; escribe {large} o {small}',
  ambiguousAndTooPrecise:
    '{typed} es ambiguo, porque {mark} puede separar miles o decimales; escribe {large} o redondéalo',
  rounded: 'la hoja de cálculo redondeó {typed}; dale a la columna formato de número o de texto',
  roundedRole: "la hoja de cálculo redondeó {typed}; escribe un apóstrofo (') en la celda y pega después el id del rol",
  notARole:
    '{typed} no es el id de un rol, que tiene de 17 a 20 dígitos; si la columna no es de roles de Discord, cámbiale el nombre',
  hoursOfNothing: 'indica cuánto dura un rol, así que necesita un rol',
  notANumber: '{typed} no es un número igual o mayor que cero, como 12.50',
};
