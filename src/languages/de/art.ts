import type { say } from '../../features/art/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const art: Translation<typeof say> = {
  tooManyBytes: '{name} ist größer als {most, number} MiB, das Limit für ein Bild. Speichere es kleiner oder als JPEG.',
  tooManyPixels: '{name} hat mehr als {most, number} Megapixel, das Limit für ein Bild. Verkleinere es.',
  notPicture: '{name} ist kein PNG-, JPEG-, WebP- oder GIF-Bild. Speichere es in einem dieser Formate.',
  damaged: '{name} ist beschädigt oder unvollständig und lässt sich nicht als Bild lesen. Speichere es neu.',
  missing:
    '{count, plural, one {Auf diesem Server fehlt das Bild für {names}} other {Auf diesem Server fehlen # Bilder, die der Katalog nennt, etwa für {names}}}. Bis du sie mit /admin import hinzufügst, werden schlichte Karten gezeigt.',
  full: 'Dieser Server hat keinen Platz für weitere Bilder: Sein Limit ist {mebibytes, number} MiB. Bilder aus nie übernommenen Vorschauen machen nach zwei Tagen Platz, und der Host des Bots kann das Limit erhöhen.',
};
