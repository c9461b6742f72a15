import type { say } from '../../features/art/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const art: Translation<typeof say> = {
  tooManyBytes: '{name} dépasse {most, number} Mio, la limite pour une image. Enregistre-la en plus petit, ou en JPEG.',
  tooManyPixels: '{name} dépasse {most, number} mégapixels, la limite pour une image. Réduis-la.',
  notPicture: '{name} n’est pas une image PNG, JPEG, WebP ou GIF. Enregistre-la dans l’un de ces formats.',
  damaged: 'L’image {name} est endommagée ou tronquée, et donc illisible. Réenregistre-la.',
  missing:
    '{count, plural, one {Il manque à ce serveur l’image pour {names}} other {Il manque à ce serveur # images citées par le catalogue, par exemple pour {names}}}. Des cartes simples s’affichent tant que les images ne sont pas ajoutées avec /admin import.',
  full: 'Ce serveur n’a plus de place pour d’autres images : sa limite est de {mebibytes, number} Mio. Les images des aperçus jamais appliqués libèrent leur place après deux jours, et l’hébergeur du bot peut relever la limite.',
};
