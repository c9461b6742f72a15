import type { say } from '../../features/panel/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const panel: Translation<typeof say> = {
  command: 'Publier ici un panneau de boutique',
  title: '🏪 {shop}',
  kit: '🎁 Tu débutes ? Tu commences avec **{kit}**.',
  daily: '🌅 Reviens chaque jour pour recevoir **{reward}**.',
  footer: 'Appuie sur un bouton pour commencer. La réponse n’est visible que par toi.',
  posted:
    '🏪 Le panneau est publié. Épingle-le : il fonctionne pour toujours, et se met à jour avec la boutique dès qu’on appuie dessus. Pour l’enlever, supprime le message.',
};
