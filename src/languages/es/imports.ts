import type { say } from '../../catalog/import/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const imports: Translation<typeof say> = {
  tooLarge: 'la lista supera el límite de {limit, number} MiB',
  tooManyRows: 'la lista supera el límite de {limit, number} filas',
  tooManyColumns: 'la lista supera el límite de {limit, number} columnas',
  tooManyCells: 'la lista supera el límite de {limit, number} celdas',
  tooManyItems: 'la tienda tendría {count, number} objetos, y el límite es {limit, number}',
  noRows: 'la lista está vacía; necesita una fila de encabezados y al menos otra debajo',
  notJson: 'el archivo no es JSON válido, y puede estar incompleto: {reason}',
  noListInJson: 'el archivo no contiene ninguna lista de objetos',
  whichName: 'ninguna columna parece tener los nombres de los objetos; elige una de estas: {headings}',
  unknownHeading: 'no existe la columna {heading}; elige una de estas: {headings}',
  noNames: 'ninguna fila tiene un nombre en la columna {heading}',
  onlyLoosePictures:
    'ninguna imagen coincide con un objeto; para crear objetos, pon las imágenes en carpetas con el nombre de su rareza',
  doesNotFit: 'los objetos no encajan en la tienda tal como está:',

  andMore: '(y {count, plural, one {# caso similar} other {# casos similares}})',
  overflows: 'tiene más celdas que encabezados, así que algunas pueden estar en la columna equivocada',
  otherLists: 'se lee la lista {read}, y no {others}',
  columnsLeftOut: 'solo se leen las primeras {limit, number} columnas',
  guessedName: 'los nombres se toman de la columna {heading}',
  noName: 'no tiene nombre, y se omite',
  totalRow: 'parece un total, y se omite',
  cut: 'se recorta a {most, number} caracteres',
  notAnAddress: '{typed} no es la dirección de una imagen, y se omite',
  notAPrice: '{typed} no es un precio, y se omite',
  unclearPrice: '{reason}; se omite',
  roundedPrice: '{typed} se redondea a {amount}',
  notAnId: '{typed} no sirve como id, así que se crea uno a partir del nombre',
  idTaken: 'el id {typed} ya está en uso, así que este objeto es {id}',
  otherNumbering:
    'los números de la lista son los ids de otros objetos de la tienda, así que estos reciben ids propios',
  noRarity: '{name} no tiene rareza, así que se le asigna {rarity}',
  rarityFolded: 'una tienda tiene como máximo {limit, number} rarezas, así que {typed} pasa a ser {rarity}',
  missingPicture: 'la imagen {file} no vino con la lista',
  loosePicture: '{path} no coincide con ningún objeto ni está en la carpeta de una rareza, así que se omite',
  secondPicture: '{path} es una segunda imagen del mismo objeto, y se omite',
  sellLowered: 'algunos objetos se venden por menos de lo normal, porque si no se podría ganar dinero sin fin',
  noRoomForBoxes:
    'los objetos nuevos no salen de ninguna caja, porque la tienda llegó al límite de {limit, number} cajas',
};
