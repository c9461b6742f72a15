import type { say } from '../../features/spawns/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const spawns: Translation<typeof say> = {
  command: 'Poste um spawn neste canal agora',
  posted: '✨ Um spawn foi postado neste canal.',

  noChannel: 'Para a conversa trazer mais spawns sozinha, escolha um **spawn-channel** em /admin settings.',
  title: '✨ Apareceu alguma coisa!',
  invitation: 'Aperte **Participar** para concorrer. Rapidez não conta: o sorteio é {when}.',
  committed: 'O prêmio e o sorteio são decididos por um segredo com este compromisso:',
  claim: 'Participar',

  enteredTitle: '🎟️ Você está no sorteio',
  enteredBeforeTitle: '🎟️ Você já está no sorteio',
  entered:
    '{claims, plural, =1 {Por enquanto, só você está participando.} other {Já são # participantes, todos com a mesma chance.}} O spawn vai mostrar quem ganhou. Sorteio: {when}',
  ticket: 'Seu bilhete, que vai constar na prova: {ticket}',

  wonTitle: '🎉 Já tem dono!',
  won: '{claims, plural, =1 {Só {winner} participou, e levou o prêmio.} other {{winner} ganhou o sorteio entre # participantes.}}',
  winningTicket: 'Bilhete vencedor: {ticket}',
  goneTitle: '💨 Escapou',
  gone: 'Ninguém participou a tempo. Continuem conversando, que vem outro.',

  proof: 'Prova',
  proofTitle: '⚖️ Prova deste spawn',
  proofHow:
    'Este arquivo reproduz o prêmio e o sorteio com {claims, plural, =1 {# bilhete} other {# bilhetes}}. Se você participou, procure seu bilhete nele. Para conferir:',
  unpack: 'Descompacte o arquivo antes.',

  summary: 'Ganhou um spawn: {goods}',
  received: 'Você recebeu **{goods}**.',

  noSpawns: 'Esta loja não tem spawns. Escolha uma caixa para eles em /admin edit, na parte **Spawns**.',
  blank: 'Não saiu nada da caixa desta vez, então nada foi postado. Tente de novo.',
  over: 'Este spawn acabou. Continue conversando, que vem outro.',
  full: 'Este spawn chegou ao limite de {most, plural, =1 {# participante} other {# participantes}}. Fique de olho no próximo!',
  inStats: 'Spawns',
};
