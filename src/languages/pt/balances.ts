import type { say, sayOfFile } from '../../features/balances/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const balances: Translation<typeof say> = {
  command: 'Importe saldos de um arquivo',
  fileOption: 'Ids e valores, em CSV, TSV, XLSX ou JSON',
  currencyOption: 'Padrão: a primeira',
  addOption: 'Somar aos saldos em vez de defini-los',

  reading: 'Lendo saldos: {done, number} de {all, number}',
  setTitle: '💰 Definir {count, plural, =1 {# saldo} other {# saldos}}?',
  addTitle: '💰 Somar a {count, plural, =1 {# saldo} other {# saldos}}?',
  total: 'O arquivo soma **{total}** no total. Moeda: **{currency}**.',
  columns: 'Os membros vêm de {id}, e os valores, de {amounts}.',
  playersSet:
    '{count, plural, =1 {# membro já jogou. Seu saldo de {held} será substituído} other {# membros já jogaram. Seus saldos, {held} no total, serão substituídos}}.',
  playersAdded:
    '{count, plural, =1 {# membro já jogou e mantém o que tem} other {# membros já jogaram e mantêm o que têm}}: {held}.',
  newcomers:
    '{count, plural, =1 {# membro nunca jogou e fica} other {# membros nunca jogaram e ficam}} com o valor exato do arquivo, além do resto do kit inicial.',
  examples: 'Primeiras linhas',
  example: '{member}: {amount}',
  notes: 'Observações',
  nothingYet: 'Nada muda até você apertar Aplicar. Esta prévia vale por {hours, plural, =1 {# hora} other {# horas}}.',
  apply: 'Aplicar',
  cancel: 'Cancelar',
  discarded: 'O arquivo foi descartado. Nenhum saldo mudou.',

  applyingTitle: '💰 Importando saldos',
  undoingTitle: '↩️ Desfazendo a importação',
  progress: '{done, number} de {all, number}',
  goesOn:
    'Os membros podem jogar enquanto isso. O processo vai até o fim mesmo que você feche isto ou que o bot reinicie.',
  refresh: 'Atualizar',
  appliedTitle: '✅ Saldos importados',
  wereSet: '{count, plural, =1 {# saldo foi definido} other {# saldos foram definidos}}. Moeda: **{currency}**.',
  wereAdded: '{count, plural, =1 {# saldo foi aumentado} other {# saldos foram aumentados}}. Moeda: **{currency}**.',
  atLimit: '{count, plural, =1 {# saldo parou} other {# saldos pararam}} no máximo que um membro pode ter.',
  undoUntil: 'Você pode desfazer toda a importação até {until}, aqui ou em `/admin audit`.',
  undo: 'Desfazer',
  undoTitle: '↩️ Desfazer a importação de {count, plural, =1 {# saldo} other {# saldos}}?',
  undoEffect:
    'Cada membro devolve o que a importação somou, ou recebe de volta o que ela tirou. O que ganhou ou comprou desde então continua seu, e quem já gastou o dinheiro para em 0.',
  confirm: 'Confirmar',
  back: 'Voltar',
  undoneTitle: '↩️ Importação desfeita',
  wereUndone: 'A importação de {count, plural, =1 {# saldo} other {# saldos}} foi desfeita. Moeda: **{currency}**.',
  fellShort:
    '{count, plural, =1 {# saldo não pôde voltar por completo e parou} other {# saldos não puderam voltar por completo e pararam}} em 0 ou no máximo que um membro pode ter.',

  errorsTitle: 'O arquivo tem {count, plural, =1 {# erro} other {# erros}}',
  firstErrors: 'A lista mostra só os primeiros {count, number}.',
  mend: 'Nenhum saldo mudou. Corrija o arquivo e use `/admin balances` de novo.',
  gone: 'Essa importação expirou ou foi descartada. Use `/admin balances` para fazer outra.',
  underWay: 'Há outra importação de saldos em andamento. Aperte de novo quando ela terminar.',
  showProgress: 'Ver progresso',
  currencyGone: 'A loja não tem mais essa moeda, então nenhum saldo mudou. Use `/admin balances` de novo.',

  importSummary: 'Saldo importado: {before} → {after}',
  undoSummary: 'Importação desfeita: {before} → {after}',
  importsInStats: 'Saldos importados',
  undosInStats: 'Importações desfeitas',
};

export const balancesFile: Translation<typeof sayOfFile> = {
  noHeadings: "a lista não tem cabeçalhos; coloque acima dela uma linha como 'user id,total'",
  noIdColumn:
    "nenhuma coluna tem ids de usuário, que são números de 17 a 20 dígitos; nomes não servem, então adicione uma coluna 'user id'",
  severalIdColumns: "{headings} contêm ids; dê o cabeçalho 'user id' só à coluna dos membros",
  noAmountColumn: "nenhuma coluna tem valores; adicione uma com o cabeçalho 'total'",
  severalAmountColumns: "{headings} podem ser o saldo; dê o cabeçalho 'total' só à coluna certa",
  otherWorksheets:
    'só a primeira aba com ids de usuário é lida, e {count, plural, =1 {# outra fica} other {outras # ficam}} de fora',

  noId: 'não tem id de usuário; informe um ou exclua a linha',
  notAnId: '{typed} não é um id de usuário, que é um número de 17 a 20 dígitos',
  roundedId:
    'o id {typed} foi arredondado por um editor de planilhas; anexe a exportação sem abri-la, ou importe-a no editor com a coluna de ids formatada como Texto',
  allRounded:
    'o id {id} termina em zeros como todos os outros, então eles foram arredondados; anexe a exportação sem abri-la ou mantenha os ids como texto',
  repeatedId: 'tem o mesmo id da linha {row, number, ::group-off}, {id}; remova uma delas ou some as duas',
  noAmount: 'não tem valor; escreva 0 ou exclua a linha',
  notAnAmount: '{typed} não é um valor, como 1200',
  wrongSign: '{typed} tem {sign}, que não é o símbolo de {currency}; escreva só o número, sem abreviar',
  tooPrecise: '{typed} tem mais casas decimais do que {currency}, que tem {decimals, number}; arredonde',
  tooLarge: '{typed} é mais do que um membro pode ter',
  negative: 'o valor é negativo e conta como 0',
};
