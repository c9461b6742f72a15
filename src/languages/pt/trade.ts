import type { say } from '../../features/trade/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const trade: Translation<typeof say> = {
  command: 'Ofereça uma troca ou um presente a outro jogador',
  userOption: 'Com quem',
  giveOption: 'O que você dá (é possível adicionar mais depois)',
  giveAmountOption: 'Quanto você dá, como 3 ou 7,99',
  getOption: 'O que você pede (deixe em branco se for presente)',
  getAmountOption: 'Quanto você pede',
  theyHave: 'a pessoa tem {count, number}',

  offers: '🤝 {maker} oferece uma troca a {invited}.',
  sideHeading: '{giver} {standing, select, open {**dá**} settled {**deu**} other {**teria dado**}}',
  emptySide: '*Nada*',
  resale:
    'Valor de revenda: **{value}**{unpriced, plural, =0 {} =1 {, além de # coisa que a loja não recompra} other {, além de # coisas que a loja não recompra}}',
  noResale:
    'Valor de revenda: **nenhum**{unpriced, plural, =0 {} =1 {, além de # coisa que a loja não recompra} other {, além de # coisas que a loja não recompra}}',
  gift: '🎁 Um presente: {giver} não recebe nada em troca.',
  lopsided: '⚖️ Troca desigual: {giver} dá pelo menos o dobro em valor de revenda.',
  fillIn: 'Qualquer um de vocês pode preencher os dois lados abaixo.',
  proposed: '✅ {proposer} aceitou. Aguardando {partner}.',
  changed: '✅ {proposer} **alterou a oferta** e a aceita. Aguardando {partner}.',
  terms: 'Revisão {revision, number, ::group-off} · Nada fica reservado · Expira {when}',
  settled: '✅ **Troca concluída.**',
  declined: '{invited} recusou a oferta. Nada mudou de mãos.',
  withdrawn: '{maker} retirou a oferta. Nada mudou de mãos.',
  expired: 'A oferta expirou. Nada mudou de mãos.',
  forgotten: 'Esta oferta foi encerrada. Se foi aceita, está em /history.',

  addToOffered: 'Adicionar ao que é oferecido…',
  addToAsked: 'Adicionar ao que é pedido…',
  held: 'tem {count, number}',
  typeAName: 'Digitar um nome…',
  removeLine: 'Remover uma linha…',
  accept: 'Aceitar',
  decline: 'Recusar',
  formTitle: 'Adicionar à troca',
  nameLabel: 'Item, caixa, pet ou moeda',
  namePlaceholder: 'O nome completo ou o id',
  amountLabel: 'Quantidade total deste lado',
  amountPlaceholder: 'Como 3, ou 7,99 se for dinheiro',

  listTitle: '🤝 Trocas',
  intro: 'Troque ou dê itens, caixas, pets e dinheiro. A oferta é postada no canal, e os dois lados podem alterá-la.',
  introWhenOff: 'Um admin desativou as trocas neste servidor.',
  noOffers: 'Você não tem ofertas abertas.',
  nothingYet: 'Nada ainda',
  swap: '{give} por {get}',
  listed: '**{number, number, ::group-off}.** Com {partner}: {terms}',
  choice: '{number, number, ::group-off}. {terms}',
  yourTurn: 'Sua vez · expira {when}',
  theirTurn: 'Vez da outra pessoa · expira {when}',
  tradeWith: 'Trocar com…',
  pickOffer: 'Repostar uma oferta aberta…',

  gotGiftSummary: 'Troca: ganhou {got} de presente',
  gaveGiftSummary: 'Troca: deu {gave} de presente',
  swapSummary: 'Troca: deu {gave} por {got}',
  pastTrade: '🤝 Troca #{number, number, ::group-off}, com {partner}',
  youGave: '**Você deu**',
  youGot: '**Você recebeu**',

  tradingOff: 'As trocas estão desativadas neste servidor. Um admin pode ativá-las com /admin settings.',
  notAPartner:
    '{why, select, self {Não dá para trocar com a própria conta. Escolha outro jogador.} bot {Bots não fazem trocas. Escolha uma pessoa.} other {Essa pessoa não é membro deste servidor. Escolha alguém que seja.}}',
  daysNeeded: 'Para trocar aqui, é preciso ter {days, plural, =1 {# dia} other {# dias}} de servidor.',
  canTradeLater:
    '{whose, select, own {Você} other {{player}}} poderá trocar {when}. Tente de novo quando chegar a hora.',
  mustJoin: '{whose, select, own {Você} other {{player}}} precisa entrar nele primeiro.',
  untradable: 'Não é possível trocar {thing} aqui. Deixe de fora da oferta.',
  untradableUpgrade: '{thing} é uma melhoria, e melhorias não podem ser trocadas. Deixe de fora da oferta.',
  amountAlone: '`{amountOption}` precisa de `{option}` para dizer de quê. Tente de novo com os dois.',
  amountNeeded: 'Quanto de {thing}? Tente de novo com `{amountOption}`.',
  tooManyOffers:
    'Você fez {most, plural, =1 {# oferta que ainda está aberta} other {# ofertas que ainda estão abertas}}, o máximo permitido. Recuse uma primeiro.',
  tooManyLines:
    'Cada lado aceita no máximo {most, plural, =1 {# linha} other {# linhas}}. Remova uma ou faça uma segunda oferta.',
  alreadyInvited: 'Você já tem uma oferta vazia aberta com {partner}. Preencha essa.',
  alreadyOffered: 'Você já fez essa oferta a {partner}, e ela ainda está aberta.',
  postAgain: 'Repostar',
  notYourOffer: 'Essa oferta é entre outros dois jogadores. Faça a sua com /trade.',
  blankOffer: 'A oferta está vazia. Adicione algo a um dos lados primeiro.',
  awaitsPartner: 'Você já aceitou ao propor. Espere {partner} ou aperte Recusar para desistir.',

  youLack:
    'Seu lado não pode ser concluído: você não tem **{goods}**. Altere essa linha ou tente de novo quando tiver.',
  theyLack:
    'O lado de {player} não pode ser concluído: a pessoa não tem **{goods}**. Altere essa linha ou tente de novo quando ela tiver.',
  youLocked:
    'Seu lado não pode ser concluído: você bloqueou {thing}. Deixe de fora ou tente de novo depois de desbloquear em /inventory.',
  theyLocked:
    'O lado de {player} não pode ser concluído: a pessoa bloqueou {thing}. Deixe de fora ou tente de novo depois que ela desbloquear em /inventory.',
  youOwnOne: 'Seu lado não pode ser concluído: você já tem {thing}, e ninguém pode ter dois. Remova essa linha.',
  theyOwnOne:
    'O lado de {player} não pode ser concluído: a pessoa já tem {thing}, e ninguém pode ter dois. Remova essa linha.',
  youAreFull:
    'Seu lado não pode ser concluído: seu total de {thing} passaria do limite de 10^15 por jogador. Diminua essa linha.',
  theyAreFull:
    'O lado de {player} não pode ser concluído: o total de {thing} da pessoa passaria do limite de 10^15 por jogador. Diminua essa linha.',
  youNeedRoom:
    'Seu lado não pode ser concluído: você precisaria de {used, plural, =1 {# espaço} other {# espaços}} e tem {total, number}. Libere {over, plural, =1 {# espaço} other {# espaços}} em /inventory e aceite de novo.',
  theyNeedRoom:
    'O lado de {player} não pode ser concluído: a pessoa precisaria de {used, plural, =1 {# espaço} other {# espaços}} e tem {total, number}. Quando ela liberar espaço, aceite de novo.',

  lineAdded: 'Entrou: {after}',
  lineRemoved: 'Saiu: ~~{before}~~',
  lineChanged: '~~{before}~~ agora é {after}',
  justChanged: 'A oferta acabou de mudar, então nada foi feito. Se você concorda com isto, aperte de novo:',
  sinceChanged: 'A oferta mudou desde que você a viu, então nada foi feito. Leia de novo antes de aceitar ou alterar.',
  sinceSettled: 'Essa troca já foi concluída. Ela está em /history.',
  sinceDeclined: 'Essa oferta foi recusada, então nada foi feito. Faça outra com /trade.',
  sinceWithdrawn: 'Essa oferta foi retirada, então nada foi feito. Faça outra com /trade.',
  sinceExpired: 'Essa oferta expirou, então nada foi feito. Faça outra com /trade.',
  sinceForgotten: 'Essa oferta foi encerrada, então nada foi feito. Faça outra com /trade.',
  inStats: 'Trocas',
};
