import type { say } from '../../features/compare/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const compare: Translation<typeof say> = {
  command: 'Veja quais repetidos você e outro jogador podem trocar',
  userOption: 'Com quem comparar',

  theirs:
    '**{user} {count, plural, =0 {não tem repetidos que faltam} =1 {tem # repetido que falta} other {tem # repetidos que faltam}} para você**',
  yours:
    '**Você {count, plural, =0 {não tem repetidos que faltam} =1 {tem # repetido que falta} other {tem # repetidos que faltam}} para {user}**',
  legend: '🌠 na lista de desejos · 🆕 nunca teve. O que está bloqueado ou não pode ser trocado fica de fora.',
  swap: '**Trocar** oferece {offered} e pede {asked}.',
  request: '**Trocar** pede {asked}, ainda sem nada em troca.',
  gift: '**Trocar** oferece {offered} de presente.',
  standing: 'A outra pessoa pode aceitar na hora. Até lá, você pode alterar ou retirar a oferta.',
  trade: 'Trocar',
  theirInventory: 'Ver inventário',
  changed: 'Os repetidos mudaram, então nenhuma oferta foi feita. Veja como estão agora.',

  self: 'Escolha outro membro para comparar.',
  neverPlayed: '{user} ainda não jogou aqui, então não tem repetidos.',
};
