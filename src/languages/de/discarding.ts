import type { say } from '../../features/discarding/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const discarding: Translation<typeof say> = {
  discard: 'Wegwerfen…',

  previewTitle: '🗑️ Wirklich wegwerfen?',
  wouldDiscard: 'Du würdest **{goods}** wegwerfen und nichts dafür bekommen.',
  freesSlot: 'Das macht einen Platz frei.',
  hint: 'Es bleibt in deiner Sammlung (/collection). Mit /trade kannst du es stattdessen verschenken.',
  confirm: 'Bestätigen',
  cancel: 'Abbrechen',

  discardedTitle: '🗑️ Weggeworfen',
  discarded: 'Du hast **{goods}** weggeworfen.',
  summary: '{goods} weggeworfen',

  stackChanged: 'Du hast inzwischen eine andere Anzahl, also ging nichts verloren.',
};
