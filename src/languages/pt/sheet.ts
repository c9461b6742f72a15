import type { say } from '../../catalog/sheet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sheet: Translation<typeof say> = {
  inRow: 'linha {row, number, ::group-off}: {problem}',
  inCell: 'linha {row, number, ::group-off}, coluna {column}: {problem}',

  rowOf: 'linha {row, number, ::group-off} ({name})',
  lookAt: 'Na planilha, confira: {rows}',
  empty: 'a planilha está vazia',
  noHeadings: "a planilha não tem cabeçalhos; a primeira linha deve dar nome às colunas, como 'name,rarity,price'",
  noNameColumn: "não há uma coluna 'name'; dê esse cabeçalho à coluna com os nomes dos itens",
  misnamedNameColumn: "não há uma coluna 'name'; renomeie a coluna {heading}",
  repeatedColumn: 'há duas colunas {column}; remova ou renomeie uma',
  tooManyColumns: 'passa do limite de {limit, number} colunas',
  tooManyItems: 'passa do limite de {limit, number} itens',
  unclosedQuote: 'há aspas (") sem fechar; dentro de uma célula entre aspas, escreva as aspas como ""',
  damagedWorkbook: 'o arquivo está corrompido ou não é uma pasta de trabalho .xlsx; salve de novo como .xlsx ou CSV',
  workbookTooLarge: 'a pasta de trabalho passa do limite de {limit, number} MiB',
  workbookUnpacksTooLarge: 'descompactada, a pasta de trabalho passa do limite de {limit, number} MiB',
  workbookTooManyFiles: 'descompactada, a pasta de trabalho passa do limite de {limit, number} arquivos',
  workbookTooFull:
    'descompactadas, as células da pasta de trabalho passam do limite de {limit, number} MiB; remova as abas e colunas desnecessárias ou salve como CSV',
  workbookTooManyCells:
    'a pasta de trabalho passa do limite de {limit, number} células, contando as vazias; procure uma célula perdida bem abaixo ou ao lado da lista',
  noItems: 'não há itens abaixo dos cabeçalhos',
  ignoredColumn: 'a coluna {heading} é ignorada',
  unheadedColumn: 'a coluna {column, number, ::group-off} não tem cabeçalho e é ignorada',

  overflows: 'tem mais células do que cabeçalhos; coloque entre aspas a célula que contiver o separador',
  nameGivesNoId: "o nome {name} não gera um id; coloque um em uma coluna 'id'",
  noName: 'não tem nome; informe um ou exclua a linha',
  repeatedId:
    "tem o mesmo id da linha {row, number, ::group-off}, {id}; remova uma delas ou dê a cada uma o seu em uma coluna 'id'",
  needsRarityColumn: "{id} é um item novo, então a planilha precisa de uma coluna 'rarity'",
  namesake: "adiciona um segundo item chamado {name}; para atualizar o primeiro, coloque {id} em uma coluna 'id'",

  emptyName: 'está em branco; dê um nome ao item',
  emptyRarity: 'está em branco; use uma destas: {rarities}',
  unknownRarity: 'a raridade {typed} não existe; use uma destas: {rarities}',
  unknownCurrency: 'a moeda {typed} não existe',
  severalPayouts: "não pode ter alternativas ('or')",
  tooLongForPrice: 'é longo demais para ser um preço',
  formulaError: '{typed} é um erro de fórmula; corrija a fórmula',
  namesTwice: '{typed} cita {id} duas vezes; some as quantias',
  wrongSign:
    "{typed} tem {sign}, que não é o símbolo de {currency}; remova-o ou indique a moeda em uma coluna 'currency'",
  wrongSymbol:
    "{typed} tem {sign}, que não é o símbolo de {currency} ({symbol}); remova-o ou indique a moeda em uma coluna 'currency'",
  ambiguous: '{typed} é ambíguo, pois {mark} pode separar milhares ou decimais; escreva {large} ou {small}',
  ambiguousAndTooPrecise:
    '{typed} é ambíguo, pois {mark} pode separar milhares ou decimais; escreva {large} ou arredonde',
  rounded: '{typed} foi arredondado pelo editor de planilhas; formate a coluna como número ou como texto',
  roundedRole:
    "{typed} foi arredondado pelo editor de planilhas; digite um apóstrofo (') na célula e cole o id do cargo depois dele",
  notARole:
    '{typed} não é o id de um cargo, que tem de 17 a 20 dígitos; se a coluna não é para cargos do Discord, renomeie-a',
  hoursOfNothing: 'diz quanto tempo um cargo dura, então precisa de um cargo',
  notANumber: '{typed} não é um número maior ou igual a zero, como 12,50',
};
