import type { say } from '../../features/odds/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const odds: Translation<typeof say> = {
  command: 'Voir les taux exacts d’un coffre, et ta pity',
  boxOption: 'Quel coffre',
  notOnSale: 'pas en vente',

  title: '{box} · Taux',
  intro: 'Les chances exactes de chaque tirage. Un coffre contient {draws, plural, one {# tirage} other {# tirages}}.',
  boosterIntro:
    'Les chances exactes. Un coffre contient {draws, plural, one {# tirage} other {# tirages}}, dans l’ordre ci-dessous.',
  saleOver: 'Ce coffre n’est plus en vente. Ceux que tu possèdes s’ouvrent toujours avec ces taux.',
  saleBegins: 'En vente à partir du {when}.',
  saleEnds: 'En vente jusqu’au {when}. Ceux que tu possèdes s’ouvriront encore après.',
  seeInShop: 'Voir en boutique',

  withPity: '{chance} avec la pity',
  nextDraw: 'ton prochain tirage {chance}',
  longRun: '{chance} à long terme',
  unranked: 'Lots sans rareté **{chance}**',
  nothing: 'Rien **{chance}**',

  perBoxHeading: '### Dans un coffre',
  perBox: '{rarity} **{chance}** · {mean} par coffre',
  beforePity: 'La chance d’en avoir au moins un, et le nombre moyen, hors pity.',
  slotHeading: '**Tirage {first, number}**',
  slotsHeading: '**Tirages {first, number} à {last, number}**, chacun',
  drawsHeading: '### Tirage par tirage',
  specialHeading: '### ✨ {name}',
  special:
    '**{chance}** des coffres contiennent ceci à la place. Il n’y a alors pas de pity, et tes compteurs ne bougent pas.',
  bonus: '🎁 Chaque coffre donne aussi **{bonus}**.',
  newFirst:
    '🆕 Nouveautés d’abord : une fois la rareté tirée, tu obtiens quelque chose que tu n’as jamais eu, tant qu’il en reste. Les chances ci-dessous valent quand il n’en reste plus.',
  boosterPrizes: 'La chance d’en avoir au moins un dans un coffre, hors pity :',

  pityHeading: '### Pity',
  slotPity: 'Cette pity ne compte que {draws, plural, one {ce tirage} other {ces # tirages}} de chaque coffre.',
  hardPity: 'Un drop {rarity} ou mieux est garanti au plus tard au tirage {hard, number}.',
  softPity: 'Le taux {rarity} ou mieux gagne {step} pt par tirage dès le tirage {from, number}.',
  softAndHardPity:
    'Le taux {rarity} ou mieux gagne {step} pt par tirage dès le tirage {from, number}, et le drop est garanti au plus tard au tirage {hard, number}.',
  misses: '> Toi : **{misses, plural, one {# tirage} other {# tirages}}** sans ce drop',
  guaranteed: '{left, plural, =1 {garanti au **prochain tirage**} other {garanti d’ici **#** tirages}}',
  sharedCounters: 'Tes compteurs sont partagés avec {boxes}.',
  countersCarryOver: 'Tes compteurs sont conservés pour les prochaines bannières de son groupe.',

  featuredHeading: '### En vedette',
  featured: '⭐ {names} : {share} des drops {rarity}.',
  featuredAfterMiss: '⭐ {names} : {share} des drops {rarity}, et garanti après un échec.',
  featuredNext: '> Toi : ton prochain drop {rarity} sera **forcément en vedette**',
};
