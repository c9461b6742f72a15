import type { say } from '../../features/panel/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const panel: Translation<typeof say> = {
  command: 'Publica aquí un panel de la tienda',
  title: '🏪 {shop}',
  kit: '🎁 ¿Es tu primera vez? Empiezas con **{kit}**.',
  daily: '🌅 Vuelve cada día para recibir **{reward}**.',
  footer: 'Pulsa cualquier botón para empezar. Solo tú ves la respuesta.',
  posted:
    '🏪 El panel está publicado. Fíjalo: funciona para siempre, y se pone al día con los cambios de la tienda cuando alguien lo pulsa. Para quitarlo, borra el mensaje.',
};
