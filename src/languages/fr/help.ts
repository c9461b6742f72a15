import type { say } from '../../features/help/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const help: Translation<typeof say> = {
  command: 'Faire la visite guidée',
  title: '❔ {shop} te souhaite la bienvenue',
  topic:
    '{topic, select, start {Premiers pas} things {Tes affaires} money {Gagner plus} together {Les autres joueurs} fair {Équité et confidentialité} other {Gérer la boutique}}',
  pickTopic: 'Autres sujets…',
  start:
    'Appuie sur **Boutique** et choisis quelque chose. Pour acheter plusieurs choses à la fois, remplis ton panier, puis paie.',
  things: 'Tout ce que tu gagnes est conservé. Un objet reste dans ta collection même si tu t’en sépares.',
  money: 'Regarde ce que tu as, gagne plus, et retrouve chaque mouvement.',
  chatPays:
    'Discuter rapporte **{goods}**, au plus une fois en {seconds, plural, one {# seconde} other {# secondes}} et {perDay, plural, =1 {une fois} other {# fois}} par jour. Tes messages ne sont jamais lus.',
  spawns:
    'Quand on discute, des lots apparaissent dans {channel}. Tous ceux qui appuient à temps sur **Participer** ont la même chance.',
  together: 'Compare-toi aux autres, et fais affaire avec eux.',
  fair: 'Chaque tirage est fixé par un secret que tu peux vérifier après coup. Tu peux aussi plafonner tes dépenses, ou faire une pause.',
  admin: 'Seuls les admins voient ceci. Toute modification de la boutique affiche d’abord un aperçu.',
  footer: 'Tout est en argent fictif. Les taux affichés sont les taux appliqués, les mêmes pour tout le monde.',
};
