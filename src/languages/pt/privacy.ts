import type { say } from '../../features/privacy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const privacy: Translation<typeof say> = {
  group: 'Exporte ou exclua seus dados',
  title: '🔒 Seus dados',
  whatIsStored:
    'Para este servidor, o bot guarda seu id do Discord, o que você tem e o que você fez no jogo. Ele não guarda nomes e não consegue ler suas mensagens.',
  nothingStored: 'O bot não guarda nada sobre você neste servidor. Isso só começa quando você joga: veja /help.',

  exportCommand: 'Receba um arquivo com todos os seus dados neste servidor',
  exportButton: 'Exportar meus dados',
  exportTitle: '📤 Seus dados',
  firstPart:
    'Aqui está o que o bot guarda sobre você neste servidor. No lugar dos segredos ainda em uso vão os compromissos deles.',
  laterPart: 'Aqui está seu histórico depois de #{after, number, ::group-off}.',
  partEnds: 'É longo demais para um só arquivo: este termina em #{last, number, ::group-off}.',
  nextPart: 'Próxima parte',
  unitsNote:
    'Valores em texto estão em unidades inteiras. Valores numéricos estão na unidade mínima: 799 é 7,99 em uma moeda com duas casas decimais.',

  deleteCommand: 'Exclua seus dados neste servidor',
  deleteButton: 'Excluir meus dados',
  deleteTitle: '🗑️ Excluir seus dados?',
  deletesPlayer:
    'Isto exclui seus saldos, itens, caixas, histórico, coleção, pity, trocas e ordens abertas e qualquer partida em andamento neste servidor. **Não dá para desfazer**, e você recomeça sem nada.',
  revealFirst: 'Para conferir giros passados, use /fair reveal antes.',
  deletesRecords:
    'Você nunca jogou aqui. Isto encerra as ofertas de troca feitas a você e tira seu id do registro de ações dos admins.',
  confirmWithin: 'O botão Confirmar vale por {minutes, plural, =1 {# minuto} other {# minutos}}.',
  confirm: 'Confirmar',
  cancel: 'Cancelar',
  expired: 'Essa pergunta é antiga demais, então nada foi excluído. Peça de novo se ainda quiser.',

  keptTitle: 'O que é mantido, para que excluir não sirva para burlar regras',
  keptAccount: '- Seu id do Discord, quantas ações você fez e quando excluiu os dados. Não há um segundo kit inicial.',
  keptAllowances:
    '- Se você já usou a recompensa diária e as partidas de Topa ou Não Topa de hoje, e quanto comprou de coisas com limite.',
  keptClaims:
    '- Quais presentes e códigos você resgatou, até eles terminarem, e, por alguns minutos, quando você digitou um código errado.',
  keptSets: '- Quais sets já pagaram a recompensa a você.',
  keptLimits: '- Sua pausa, seus tetos e os gastos de hoje que contam para eles.',
  keptRoles: '- Um cargo que o bot ainda precise dar ou tirar, até que ele faça isso.',
  keptByOthers:
    '- Os registros de outros jogadores sobre trocas e negócios no mercado com você, e o registro dos admins sem o seu id.',

  deletedTitle: '🗑️ Seus dados foram excluídos',
  playerDeleted:
    'Você pode voltar a jogar quando quiser, com um novo segredo. Comece por /shop: os botões antigos não valem mais.',
  recordsDeleted: 'Agora o bot não guarda nada sobre você neste servidor. Se jogar, você recebe o kit inicial.',
  deletedSummary: 'Excluiu todos os dados anteriores',
};
