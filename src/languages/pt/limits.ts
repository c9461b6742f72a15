import type { say } from '../../features/limits/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const limits: Translation<typeof say> = {
  group: 'Ponha um teto nos seus gastos ou faça uma pausa',
  statusCommand: 'Veja seus limites, quanto gastou e quanto recuperou',
  spendCommand: 'Ponha um teto no gasto diário com caixas, apostas e entradas do Topa ou Não Topa',
  currencyOption: 'Em qual moeda pôr o teto',
  amountOption: 'O máximo a gastar por dia, ou “none” para remover o teto',
  pauseCommand: 'Fique um tempo sem caixas, recargas e Topa ou Não Topa. Não dá para desfazer',
  daysOption: 'Por quantos dias',

  title: '🛡️ Seus limites',
  pausedUntil: '⏸️ **Você está em pausa** até {until}.',
  notPaused: 'Você não está em pausa.',
  countRestarts: 'A contagem de hoje recomeça {when}.',
  caps: 'Tetos diários',
  noCaps: 'Nenhum. Um teto limita o que você gasta com caixas, apostas e entradas do Topa ou Não Topa.',
  capLeft: '{cap} por dia, disponível: {left}',
  capEnds: 'termina {when}',
  capRises: 'sobe para {cap} {when}',
  today: 'Hoje',
  allTime: 'Desde o início',
  noStakes: 'Nenhum gasto nem ganho.',
  even: 'Gastou {spent}, recuperou {won}: ficou no zero a zero',
  down: 'Gastou {spent}, recuperou {won}: prejuízo de {net}',
  up: 'Gastou {spent}, recuperou {won}: lucro de {net}',
  howCounted:
    'Um item ganho conta pelo valor de revenda que tinha na hora, e um item gasto, pelo preço na loja. Pets, melhorias e caixas fechadas não contam.',
  pickCurrency: 'Definir ou alterar um teto diário…',
  takePause: 'Fazer uma pausa',
  pauseLonger: 'Estender a pausa',
  confirm: 'Confirmar',
  cancel: 'Cancelar',

  capFormTitle: 'Definir um teto diário',
  capLabel: 'O máximo a gastar por dia',
  capPlaceholder: 'Um valor, ou “none” para ficar sem teto',
  confirmCapTitle: '🛡️ Alterar seu teto?',
  cap: 'Teto diário de {cap}{applies, select, later {, após um dia de espera} other {}}',
  noCap: 'Sem teto diário para {currency}{applies, select, later {, após um dia de espera} other {}}',
  capSet: '✅ Teto diário de {cap}{applies, select, later {, após um dia de espera} other {}}.',
  noCapSet: '✅ Sem teto diário para {currency}{applies, select, later {, após um dia de espera} other {}}.',
  appliesAtOnce:
    'Ele vale na hora para caixas, apostas e entradas do Topa ou Não Topa, e o que você já gastou hoje conta. Aumentá-lo ou removê-lo depois leva um dia.',
  appliesLater:
    'Seu teto atual continua valendo por 24 horas após a confirmação. Para desistir da mudança, defina esse teto de novo.',

  pauseFormTitle: 'Fazer uma pausa',
  pauseLabel: 'Por quantos dias? (1 a {most, number})',
  confirmPauseTitle: '⏸️ Fazer uma pausa?',
  pause: 'Pausa de {days, plural, =1 {# dia} other {# dias}}',
  pauseUntil: '**Pausa de {days, plural, =1 {# dia} other {# dias}}**, até {until}.',
  whilePaused:
    'Você não poderá comprar nem abrir caixas, recarregar ou começar uma partida de Topa ou Não Topa. Suas ordens de caixas no mercado são canceladas. Você fica com tudo o que tem e ainda pode resgatar a recompensa diária, comprar e vender itens e terminar uma partida em andamento.',
  cannotBeUndone: '**Ela não pode ser desfeita nem encurtada**, nem por você nem por um admin.',

  notForThem: 'O outro jogador não pode receber caixas nessas condições agora. Tente sem as caixas.',
  paused:
    '⏸️ Você escolheu fazer uma pausa até {until}, então caixas, recargas e novas partidas estão suspensas, e nada foi gasto. Você ainda pode comprar outras coisas.',
  boxesInCart: 'Para pagar seu carrinho, tire as caixas primeiro.',
  overCap:
    '🛡️ Isso custaria {wanted}, e seu teto diário de {cap} só permite mais {left}, então nada foi gasto. A contagem recomeça {when}.',
  capUnchanged: 'Você já escolheu {cap}. Para mudar, informe outro valor.',
  noCapUnchanged: 'Você já escolheu ficar sem teto para {currency}. Para mudar, informe outro valor.',
  limitsChanged: 'Você alterou seus limites depois desta pergunta, então nada foi feito. Confira de novo.',
  pausedForLonger:
    'Você já está em pausa até {until}, e uma pausa não pode ser encurtada. Para estendê-la, informe mais dias.',
};
