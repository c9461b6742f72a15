import type { say } from '../../features/sets/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sets: Translation<typeof say> = {
  reward: '🎁 Belohnung: **{reward}**',
  rewardClaimed: '🏆 Die Belohnung wurde schon abgeholt.',
  holding: 'Du brauchst jedes Item einmal, und zwar gleichzeitig: gerade {held, number} / {all, number}.',
  ready: 'Das Set ist komplett, die Belohnung wartet.',
  consumes: 'Beim Abholen gibst du jedes Item einmal ab. Im Album bleiben sie.',
  claim: 'Belohnung abholen',
  seeSet: 'Set ansehen',
  seeReward: 'Belohnung: {set}',

  finished: '🏆 Du hast {sets} vervollständigt!',
  finishedWithReward: '🏆 Du hast {sets} vervollständigt! Eine Belohnung wartet.',
  claimedTitle: '🏆 {set} ist komplett',
  received: 'Du hast **{reward}** erhalten.',
  taken: 'Du hast {count, plural, one {# Item} other {# Items, von jedem eins,}} abgegeben.',
  summary: '{set} vervollständigt, Belohnung: {reward}',

  alreadyClaimed: 'Du hast die Belohnung für {set} schon abgeholt. Jedes Set zahlt nur einmal.',
  incomplete: 'Für die Belohnung von {set} brauchst du jedes Item gleichzeitig. Es fehlt noch: {items}.',
  changed: 'Die Belohnung für {set} hat sich inzwischen geändert, also wurde nichts abgeholt.',
  inStats: 'Set-Belohnungen',
};
