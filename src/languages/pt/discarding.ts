import type { say } from '../../features/discarding/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const discarding: Translation<typeof say> = {
  discard: 'Descartar…',

  previewTitle: '🗑️ Confira antes de descartar',
  wouldDiscard: 'Você vai descartar **{goods}** sem receber nada em troca.',
  freesSlot: 'Isso libera o espaço.',
  hint: 'O item continua em /collection. Se preferir dar a alguém, use /trade.',
  confirm: 'Confirmar',
  cancel: 'Cancelar',

  discardedTitle: '🗑️ Descartado',
  discarded: 'Você descartou **{goods}**.',
  summary: 'Descartou {goods}',

  stackChanged: 'A quantidade que você tem mudou, então nada foi perdido.',
};
