import type { say } from '../../features/importing/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const importing: Translation<typeof say> = {
  command: 'Importa tus cartas: una lista, una imagen o un ZIP de imágenes',
  fileOption: 'Lista CSV, TSV, XLSX o JSON, imagen o ZIP',
  replaceOption: 'Crea una tienda nueva en vez de añadir',

  key: '{key, select, name {Nombre} rarity {Rareza} id {Id} set {Set} subtitle {Subtítulo} description {Descripción} image {Imagen} other {Precio}}',
  columns: 'Columnas',
  column: '{key}: **{heading}**',
  noColumnFor: 'Sin columna para: {keys}',
  noColumn: 'Sin columna',
  changeColumn: 'Cambiar una columna…',
  newRarities: 'Rarezas nuevas, de más a menos común',
  reorder: 'Reordenar rarezas',
  adds: 'Esto se añade a la tienda.',
  replaces: 'Esto reemplaza la tienda.',
  addInstead: 'Mejor añadir',
  replaceInstead: 'Mejor reemplazar',
  overtaken: 'Mientras tanto se aplicó otra versión, así que aquí está de nuevo la importación, sobre esa.',

  askName: '¿Qué columna tiene los nombres?',
  askColumn: '¿Qué columna corresponde a “{key}”?',
  pickHint: 'Cada una se muestra con su primer valor. Nada cambia hasta que pulses Aplicar.',
  pickColumn: 'Elige una columna…',
  back: 'Volver',

  orderTitle: 'El orden de las rarezas nuevas',
  orderHint: 'Elígelas de la más común a la más rara. Cuando el resto ya esté en orden, pulsa Listo.',
  pickCommonest: 'Elige la más común…',
  pickNext: 'Elige la siguiente…',
  done: 'Listo',
};
