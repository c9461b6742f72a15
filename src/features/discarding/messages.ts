import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('discarding', {
  discard: 'Discard…',

  previewTitle: '🗑️ Check before you discard',
  wouldDiscard: 'You would throw away **{goods}** and get nothing back.',
  freesSlot: 'That frees its slot.',
  hint: 'It stays in your /collection. To give it to someone instead, use /trade.',
  confirm: 'Confirm',
  cancel: 'Cancel',

  discardedTitle: '🗑️ Discarded',
  discarded: 'You threw away **{goods}**.',
  summary: 'Discarded {goods}',

  stackChanged: 'You hold a different number now, so nothing was lost.',
});
