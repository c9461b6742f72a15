import type { say } from '../../catalog/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const catalog: Translation<typeof say> = {
  onLine: 'linha {line, number, ::group-off}: {problem}',
  atPlace: '{place}: {problem}',
  sameSlip: 'o mesmo erro em {count, number} lugares, por exemplo:\n{examples}',
  wholeCatalog: 'o catálogo',

  tooLarge: '{file, select, catalog {o catálogo} sheet {a planilha} other {o arquivo}} passa do limite de 10 MiB',
  workbook:
    '{file, select, catalog {o catálogo} other {a planilha}} é uma pasta de trabalho ou um arquivo compactado, não um arquivo de texto. Salve como CSV.',
  notUtf8: '{file, select, catalog {o catálogo} other {a planilha}} não é texto em UTF-8.',
  savingACatalog: 'No seu editor, escolha Salvar como, com a codificação UTF-8',
  savingASheet:
    'No Excel, escolha Arquivo > Salvar como > CSV UTF-8; no Planilhas Google, Arquivo > Baixar > Valores separados por vírgula',
  notACatalog: "isto não é um catálogo, que começa com 'format: 1'. Uma planilha de itens vai em 'items'",
  outgrowsExport: 'escrito por extenso, o catálogo passa do limite de 10 MiB',
  tooManyEntries: 'tem {count, plural, =1 {# registro} other {# registros}}, acima do limite de {limit, number}',
  tooManyErrors: 'tem erros demais para listar; confira a lista mais longa',

  missing: 'está faltando',
  noValue: 'não tem valor; informe um ou remova a chave',
  commentedOut: 'não tem valor, pois # inicia um comentário; coloque o valor entre aspas, como "#3b82f6"',
  readAsTruth: 'foi lido como {value}; coloque entre aspas se for texto',
  notText: 'deve ser um texto ou um número',
  notTruth: 'deve ser true ou false',
  notList: 'deve ser uma lista',
  notKeyed: 'deve conter chaves com valores',
  notOneOf: 'deve ser um destes: {values}',
  pastLimit: 'passa do limite de {limit, number}',
  tooFew: 'precisa de pelo menos {least, number}',
  notValid: 'não é válido',
  standsAlone: '{key} está sem valor; se faz parte do texto antes da vírgula, coloque esse texto entre aspas',
  unknownKey: 'a chave {typed} é desconhecida',

  empty: 'está em branco',
  tooLong:
    'tem mais de {most, plural, =1 {{most, number, ::group-off} caractere} other {{most, number, ::group-off} caracteres}}',
  controlCharacter: 'contém um caractere de controle',
  notOneLine: 'deve ficar em uma só linha',
  notId: '{typed} só pode ter letras minúsculas sem acento, dígitos e hifens',
  tryId: 'tente {id}',
  notAddress: 'deve ser um endereço http ou https',
  doubtfulHost:
    'o Discord provavelmente recusará uma imagem de {host}, e aí nenhuma aparece; use um host público sem sublinhado no nome',
  notArt:
    'deve ter os 64 caracteres que uma importação gravou para uma imagem; adicione imagens com /admin import ou coloque um endereço em image',
  notColor: 'deve ser uma cor entre aspas, como "#3b82f6"',
  notRole: 'deve ser o id de um cargo do Discord: de 17 a 20 dígitos',
  notInstant: 'deve ser uma data com hora, como 2027-01-31T18:00:00Z',
  notEmoji: 'deve ser um único emoji, como 🎁 ou <:name:123456789012345678>, e não o nome dele',
  hasComma: '{typed} tem vírgula; escreva decimais com ponto, como em 1.50, e milhares sem separador, como em 1200',
  notDecimal: 'deve ser um número maior ou igual a zero, como 7.99, e não {typed}',
  notSigned: 'deve ser um número, como 12 ou -0.5, e não {typed}',
  notWhole: 'deve ser um número inteiro de {least, number} a {most, number}, e não {typed}',
  leaveOutSign: 'tire o símbolo',
  notPositive: 'deve ser maior que 0',
  notPercent: 'deve ser uma porcentagem de 0 a 100',
  notBelow: 'deve ser menor que {limit, number}',
  notAtMost: 'deve ser no máximo {limit, number}',
  notPrice: 'deve ser um conjunto de quantias, como {example}, ou uma lista de até {most, number}',
  notBundleOrOff: 'deve ser um conjunto de quantias, como {example}, ou false',
  unknownFormat: 'deve ser 1, o único formato que esta versão lê',

  unknownId: '{kind, select, item {o item} currency {a moeda} box {a caixa} other {o id}} {typed} não existe',
  unknownRarity: 'a raridade {typed} não existe',
  didYouMean: 'você quis dizer {meant}?',
  idTaken: '{id} já está em uso em {section}',
  wrongKind:
    '{id} é do tipo {kind, select, currency {moeda} box {caixa} upgrade {melhoria} pet {pet} other {item}}, e não {wanted, select, currency {moeda} box {caixa} other {item}}',
  untradableMarketCurrency:
    '{id} tem tradable: false, então os jogadores não podem pagar uns aos outros com essa moeda. Escolha outra',
  kindChanged:
    '{id} já foi do tipo {was, select, currency {moeda} box {caixa} upgrade {melhoria} pet {pet} other {item}} neste servidor e não pode passar ao tipo {kind, select, currency {moeda} box {caixa} upgrade {melhoria} pet {pet} other {item}}; use outro id',
  decimalsChanged:
    '{id} já teve {decimals, plural, =1 {# casa decimal} other {# casas decimais}} neste servidor, e os saldos mudariam com qualquer outro número; mantenha {decimals, number} ou use outro id',
  amountNotANumber: '{amount} não é um número',
  amountTooPrecise: '{amount} tem mais casas decimais do que {id}, que tem {decimals, number}',
  amountTooLarge: '{amount} passa do limite de 10^15 unidades mínimas',

  endsTooSoon: "deve ser depois de 'from'",
  nothingToRestock: "precisa de um 'stock' ou de um 'limit' para renovar",
  useDoesNothing: "precisa de 'give', 'role' ou 'perks'",
  needsHours: "precisa de 'hours': quanto tempo as vantagens duram",
  emptySet: 'nenhum item tem a tag {typed}',
  consumesForNothing: "precisa de um 'reward' para dar em troca dos itens",

  needsOneTable: "precisa de exatamente um entre 'odds', 'prizes', 'thresholds' e 'contents'",
  needsContents: "exige que a caixa tenha 'contents'",
  needsSlotWithOdds: "precisa de um slot com 'odds'",
  belongsInSlot: "deve ficar em um slot, pois a caixa tem 'contents'",
  slotNeedsOneTable: "precisa de exatamente um entre 'odds' e 'prizes'",
  slotNeedsOdds: "exige que o slot tenha 'odds'",
  specialCountsNothing: 'não pode ficar em uma caixa especial, que não tem pity nem altera contadores',
  tooManyDraws: 'tem {draws, number} giros no total, acima do limite de {limit, number}',
  tooManyPrizes:
    "tem slots que, somados, passam do limite de {limit, number} prêmios; junte slots parecidos com um 'draws' maior ou restrinja-os com tags",
  groupTwiceInBox:
    'divide o grupo {group} com outro slot desta caixa; junte os dois slots ou dê a cada um o seu próprio grupo',
  needsOdds: "exige que a caixa tenha 'odds'",
  needsPrice: "precisa de um 'price'",
  needsWeight: 'precisa de um peso maior que 0',
  emptyRarity: 'dá {given, select, pity {pity} other {peso}} à raridade {rarity}, que não tem itens que possam dropar',
  emptyTaggedRarity:
    'dá {given, select, pity {pity} other {peso}} à raridade {rarity}, que não tem itens marcados com {tags} que possam dropar',
  mayDropNothing:
    "não dropa nada em {share, number, percent} dos giros; aumente um valor para 100 ou defina 'allowEmpty: true'",
  containsItself: 'contém a si mesma: {circle}',
  nestedBoxes: 'tem caixas dentro de caixas além do limite de {limit, number} níveis',

  secondRule: '{rarity} já tem uma regra; a mesma regra pode ser de hard e soft pity',
  needsSoftFrom: "precisa de um 'softFrom'",
  needsHardOrSoft: "precisa de 'hard', ou de 'softFrom' e 'softStep'",
  needsSoftStep: "precisa de um 'softStep' maior que 0",
  softAfterHard: "não pode vir depois de 'hard'",
  featuredWithoutWeight: '{id} nunca pode dropar: seu peso é 0',
  featuredOutsideOdds: '{id} nunca pode dropar: a caixa não dá peso a {rarity}',
  nothingOnMiss: 'deve ser 100, pois nenhum outro item de raridade {rarity} pode dropar no lugar do destaque',
  differsInGroup: 'deve ser igual ao de {box}, que divide o grupo de pity {group}',
  tooManyCounters:
    "tem combinações de contadores demais para calcular as chances exatas, acima do limite de {limit, number} por {limited, select, box {caixa} other {catálogo}}; use menos regras ou um 'hard' menor",

  listedTwice: "aparece duas vezes na lista; junte o 'give' dos dois registros",
  tooManyDailies: 'deve ser no máximo {most, number}, pois a recompensa diária é resgatada uma vez por dia',
  notQuestTarget:
    '{wanted, select, nothing {não se aplica a uma missão de resgatar a recompensa diária} open {{typed} não é uma caixa nem uma raridade} buy {{typed} não é uma raridade nem algo que se possa comprar} item {{typed} não é um item nem uma raridade} deal {{typed} não é uma mesa de Topa ou Não Topa} other {{typed} não é uma raridade nem algo que um jogador possa ter}}',

  twoBankers: "aceita 'divisor' ou 'percents', mas não os dois",
  wrongRounds:
    'devem sobrar duas maletas: as rodadas abrem {opened, number} de {cases, number} e deveriam abrir {wanted, number}',
  tooFewPercents: 'tem poucos valores: {count, number}, e precisa de um por rodada, ou seja, {rounds, number}',
  offerTooLarge: 'poderia oferecer mais que o limite de 10^15 unidades mínimas',
};
