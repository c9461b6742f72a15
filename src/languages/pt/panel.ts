import type { say } from '../../features/panel/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const panel: Translation<typeof say> = {
  command: 'Poste aqui um painel da loja para todos',
  title: '🏪 {shop}',
  kit: '🎁 Chegou agora? Você começa com **{kit}**.',
  daily: '🌅 Volte todo dia para ganhar **{reward}**.',
  footer: 'Aperte qualquer botão para começar. Só você vê a resposta.',
  posted:
    '🏪 O painel foi postado. Fixe a mensagem: ele funciona para sempre e se atualiza com as mudanças da loja quando alguém aperta um botão. Para removê-lo, exclua a mensagem.',
};
