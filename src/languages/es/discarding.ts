import type { say } from '../../features/discarding/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const discarding: Translation<typeof say> = {
  discard: 'Descartar…',

  previewTitle: '🗑️ Revisa antes de descartar',
  wouldDiscard: 'Descartarías **{goods}** sin recibir nada a cambio.',
  freesSlot: 'Eso libera su espacio.',
  hint: 'Seguirá en tu /collection. Si prefieres dárselo a alguien, usa /trade.',
  confirm: 'Confirmar',
  cancel: 'Cancelar',

  discardedTitle: '🗑️ Descartado',
  discarded: 'Descartaste **{goods}**.',
  summary: 'Descarte de {goods}',

  stackChanged: 'Ahora tienes otra cantidad, así que no se perdió nada.',
};
