import type { say } from '../../features/art/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const art: Translation<typeof say> = {
  tooManyBytes: '{name} supera los {most, number} MiB, el límite de una imagen. Guárdala más pequeña, o como JPEG.',
  tooManyPixels: '{name} supera los {most, number} megapíxeles, el límite de una imagen. Reduce su tamaño.',
  notPicture: '{name} no es una imagen PNG, JPEG, WebP ni GIF. Guárdala en uno de esos formatos.',
  damaged: 'El archivo {name} está dañado o incompleto, y no se puede leer como imagen. Guárdalo de nuevo.',
  missing:
    '{count, plural, one {A este servidor le falta la imagen de {names}} other {A este servidor le faltan # imágenes que nombra el catálogo, como las de {names}}}. Se muestran cartas sin ilustración hasta que se añadan con /admin import.',
  full: 'En este servidor no caben más ilustraciones: su límite es de {mebibytes, number} MiB. Las imágenes de vistas previas que no se aplicaron liberan su espacio a los dos días, y quien aloja el bot puede subir el límite.',
};
