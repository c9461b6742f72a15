import type { say } from '../../features/reseed/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const reseed: Translation<typeof say> = {
  reseedCommand: 'Veja e aplique um novo catálogo. Sem opções: o padrão',
  fileOption: 'Catálogo em YAML ou JSON, ou um ZIP exportado',
  itemsOption: 'Itens em CSV, TSV ou XLSX. Sozinho, atualiza o catálogo atual',
  presetOption: 'Um modelo pronto',
  exportCommand: 'Baixe o catálogo e a planilha de itens',
  versionsCommand: 'Liste os catálogos que a loja já teve',
  rollbackCommand: 'Reverta a um catálogo anterior, com prévia',
  versionOption: 'O número em /admin versions',

  warnings: 'Avisos',
  notes: 'Observações',
  added: 'Adicionados',
  changed: 'Alterados',
  retired: 'Aposentados',
  boxes: 'Caixas',
  counts:
    '{added, plural, =1 {# adicionado} other {# adicionados}}, {changed, plural, =1 {# alterado} other {# alterados}}, {retired, plural, =1 {# aposentado} other {# aposentados}}',
  entry:
    '{name} ({section, select, currencies {moeda} rarities {raridade} boxes {caixa} packs {pacote} deals {mesa} upgrades {melhoria} pets {pet} sets {set} quests {missão} other {item}})',
  about: '{entry}: {facts}',
  sellsFor: 'revenda por {payout}',
  backFromRetirement: 'de volta da aposentadoria',
  craftedFor: 'fabricável por {cost}',
  setOf: '{count, plural, =1 {# item} other {# itens}}',
  setPays: 'paga {reward}',
  setConsumes: 'consome os itens',
  dropsFromNoBox: 'não dropa de nenhuma caixa',
  shopChanged: 'A loja: {change}',
  reordered:
    'A ordem {section, select, currencies {das moedas} rarities {das raridades} boxes {das caixas} packs {dos pacotes} deals {das mesas} upgrades {das melhorias} pets {dos pets} sets {dos sets} quests {das missões} other {dos itens}}',
  keyChanged: '{key} mudou',
  fromTo: '{from} → {to}',
  notSold: 'não está à venda',
  noValue: 'nada',

  withArt: 'com arte',
  picturesStored:
    '{count, plural, =1 {A imagem agora está guardada} other {As # imagens agora estão guardadas}} neste servidor. Se a exportação tiver outras partes, anexe cada uma delas também',

  willFetch:
    '{count, plural, =1 {# imagem será baixada} other {# imagens serão baixadas}} de {hosts}, em segundo plano, quando isto for aplicado',
  hostsToList:
    '{count, plural, =1 {# imagem fica} other {# imagens ficam}} para o Discord mostrar. Para que as cartas sejam desenhadas com essa arte, quem hospeda o bot precisa adicionar isto a ART_HOSTS: {hosts}',
  filesSkipped:
    '{count, plural, =1 {# arquivo ficou de fora, por não ser} other {# arquivos ficaram de fora, por não serem}} lista nem PNG, JPEG, WebP ou GIF: {names}',
  namesGuessed:
    'O ZIP não informa em que alfabeto {count, plural, =1 {está # nome} other {estão # nomes}}: {names}. Se parecer errado, compacte a pasta com um programa que grave os nomes em UTF-8',
  fetchFailed:
    '{address}: {fault, select, bytes {arquivo grande demais} pixels {pixels demais} format {não é PNG, JPEG, WebP nem GIF} damaged {imagem corrompida} slow {lento demais} refused {o host não tem uma imagem ali ou se recusa a entregá-la} throttled {o host diz que está recebendo pedidos demais} redirected {leva para fora de ART_HOSTS ou redireciona em círculo} full {este servidor não tem espaço para mais arte} other {não foi possível acessar o host}}',
  heldBy: '{entry}: {players, plural, =0 {ninguém tem} =1 {# jogador tem} other {# jogadores têm}}',
  holders:
    '{players, plural, =1 {# jogador tem algo aposentado e vai} other {# jogadores têm algo aposentado e vão}} ficar com isso.',
  box: '{name}: {price}, revenda esperada de {resale}',
  boxWithSameOdds: '{name}: {price}, revenda esperada de {resale}, mesmas chances',
  shareOfPrice: '{resale} ({share, number, ::percent group-off})',
  boosterDraws:
    '{draws, plural, =1 {# giro} other {# giros}} em {slots, plural, =1 {# slot} other {# slots}}, com as chances como parte do total',
  newFirst: 'itens novos primeiro',
  boxBonus: 'bônus de {bonus}',
  noExtras: 'uma caixa simples',
  withPity: 'Com pity: {chances}',
  itemChances: 'Itens: {chances}',
  noPrize: 'Nada',
  missedKit:
    'Quem já jogou não recebe um segundo kit inicial, e por isso fica sem {money}. /admin grant pode compensar isso',
  nothingDrops:
    'Nenhuma caixa dropa {count, plural, =1 {este item novo} other {estes # itens novos}}: {items}. Uma caixa com odds aceita qualquer item que tenha as tags dela; uma com prizes ou thresholds precisa citá-lo no arquivo do catálogo',
  nothingDropsEdited:
    'Nenhuma caixa dropa {items}. Uma caixa aceita um item que tenha as tags dela e uma raridade presente nas suas chances',
  craftedPastTerms:
    "A fabricação ignora o estoque, o limite, as datas e o cargo que valem para a venda {count, plural, =1 {do item} other {dos itens}} {items}. Para respeitá-los, defina 'craft' como false",
  changedMoney:
    'A moeda {id} mantém o id, então tudo o que os jogadores têm em {was} vira {name}, com os novos preços. Para todos começarem do zero, use outro id',
  closedMarket:
    'Todas as ordens abertas no mercado são encerradas, e cada dono recebe de volta o que estava reservado.',
  fewerSlots:
    'Os jogadores terão {slots, plural, =1 {# espaço} other {# espaços}}, e itens aposentados continuam ocupando espaço. Quem tiver mais tipos de item fica com eles, mas precisa liberar espaços antes de comprar outro ou recebê-lo em troca',
  boxWindfall: '{name} vai valer cerca de {resale}, mas já custou {paid}: quem fez estoque pode lucrar',
  itemWindfall: '{name} terá valor de revenda de {resale}, mas já custou {paid}: quem fez estoque pode lucrar',

  previewTitle: 'Prévia: {name}',
  previewFrom:
    'A partir {origin, select, file {de {name}} fileWithSheet {de {name} com {sheet}} preset {do modelo {name}} presetWithSheet {do modelo {name} com {sheet}} rollback {de uma reversão para a versão {version, number, ::group-off}} import {de uma importação de {name}} edit {de uma edição de {name}} fetch {do download das imagens} other {do catálogo padrão}}: **{counts}**.',
  untilApplied: 'Nada muda até você apertar Aplicar, o que cria a versão {version, number, ::group-off}.',
  sectionTitle: '{title} ({count, number})',
  moreInFile: '…e mais {count, number}, no arquivo anexo',
  allInFile: 'O arquivo anexo tem tudo',
  fileCutShort: 'O resto não cabe em um arquivo.',
  apply: 'Aplicar',
  cancel: 'Cancelar',
  noChange: 'Nenhuma mudança: a loja já está assim, na versão {version, number, ::group-off}.',
  appliedTitle: 'A versão {version, number, ::group-off} está no ar',
  applied: '**{name}**: {counts}.',
  playersKeepAll: 'Os jogadores a veem na próxima ação e ficam com tudo o que têm.',
  rollBack: 'Reverter',
  cancelled: 'Cancelado. A loja continua como estava.',
  alreadyApplied: 'Essa prévia já foi aplicada. Para desfazer, reverta para a versão anterior.',

  export: 'Exportar',
  exportTitle: 'Versão {version, number, ::group-off} da loja',
  exportedSheet:
    '**items.xlsx** e **items.csv** abrem em qualquer editor de planilhas. Edite um deles e anexe em `/admin reseed` como `items`.',
  exportedCatalog: '**catalog.yaml** é a loja inteira, com as caixas e as chances. Anexe como `file`.',
  exportedArt: 'Estes arquivos não têm imagens. Para a loja com a arte, aperte **ZIP com arte**.',
  exportZip: 'ZIP com arte',
  zipTitle: 'Versão {version, number, ::group-off} com a arte',
  zipHolds:
    'Contém o catálogo{pictures, plural, =0 {, sem imagens} =1 { e # imagem} other { e # imagens}}. Anexe em `/admin import`, em qualquer servidor, para restaurar a loja.',
  zipPart: 'Esta é a parte {number, number} de {count, number}. Guarde todas e anexe cada uma, em qualquer ordem.',
  nextPart: 'Próxima parte',
  previewComesFirst: 'Nos dois casos, você vê uma prévia antes.',

  versions: 'Versões',
  versionsTitle: 'Versões da loja',
  version: 'Versão {version, number, ::group-off}',
  liveVersion: '**Versão {version, number, ::group-off}** (no ar)',
  versionFrom:
    '{catalog}, a partir {origin, select, file {de {name}} fileWithSheet {de {name} com {sheet}} preset {do modelo {name}} presetWithSheet {do modelo {name} com {sheet}} rollback {de uma reversão para a versão {version, number, ::group-off}} import {de uma importação de {name}} edit {de uma edição de {name}} fetch {do download das imagens} other {do catálogo padrão}}',
  firstCatalog: 'O catálogo com que o servidor começou',
  commandLine: 'linha de comando',
  pickRollback: 'Ver prévia da reversão para…',

  readingPictures: 'Lendo imagens: {done, number} de {all, number}',
  storingPictures: 'Guardando imagens: {done, number} de {all, number}',
  fetchingTitle: 'Baixando imagens',
  fetching: '{done, number} de {all, number}',
  fetchingGoesOn:
    'Isso continua em segundo plano, e a loja segue aberta. As imagens aparecem todas juntas, como uma nova versão.',
  fetchedTitle: 'Nenhuma imagem na fila',
  fetchedAll: 'Todas as imagens que puderam ser baixadas estão na loja.',
  fetchesFailed:
    '{count, plural, =1 {# endereço não trouxe} other {# endereços não trouxeram}} imagem, o que deixa a carta sem arte:',
  refresh: 'Atualizar',
  fetchAgain: 'Tentar de novo',
  fetchPictures: 'Baixar imagens',

  nothingChanged: 'Nada mudou.',
  notZip: '{name} é um tipo de arquivo compactado que não pode ser aberto aqui. Faça um ZIP da pasta.',
  zipTooLarge: '{name} passa do limite de {most, number} MiB. Divida em partes: as importações se somam.',
  zipUnpacksTooLarge:
    'Descompactado, {name} passa do limite de {most, number} MiB. Divida em partes: as importações se somam.',
  zipTooManyFiles: '{name} passa do limite de {most, number} arquivos. Divida em partes: as importações se somam.',
  zipDamaged: 'O arquivo {name} está corrompido, incompleto ou não é um ZIP. Compacte a pasta de novo.',
  zippedDamaged: 'O arquivo {name} está corrompido na parte que contém {inner}. Compacte a pasta de novo.',
  zipEncrypted: 'O arquivo {name} está protegido por senha. Compacte a pasta de novo, sem senha.',
  zipUnknownMethod:
    '{name} usa uma compactação que não pode ser lida aqui. Compacte a pasta de novo com o método comum, Deflate.',
  zipNested:
    '{name} contém outro arquivo compactado, {inner}, e um ZIP dentro de um ZIP não é aberto. Importe esse separadamente.',
  zipEmpty: '{name} não contém nenhuma lista (CSV, TSV, XLSX ou JSON) nem imagem (PNG, JPEG, WebP ou GIF).',
  zipSeveralLists: '{name} contém mais de uma lista: {lists}. Deixe só uma e importe as outras separadamente.',
  zipWithoutCatalog: '{name} não contém um catálogo, então não é uma exportação. Use a importação.',

  errorsTitle: '{count, plural, =1 {# erro} other {# erros}}: nada mudou',
  mendErrors: '{count, plural, =1 {Corrija o erro} other {Corrija os erros}} e anexe o arquivo de novo.',
  cannotComeBack: 'Essa versão não pode voltar como está. Escolha outra, ou exporte a loja e edite-a.',
  fileTooLarge: '{name}: o arquivo passa do limite de {most, number} MiB',
  pace: 'Quem joga todo dia coleciona cerca de {day, number} de {collectable, plural, =1 {# item} other {# itens}} no dia 1, {week, number} até o dia 7 e {month, number} até o dia 30.',
  paceAtLeast:
    'Quem joga todo dia coleciona pelo menos {day, number} de {collectable, plural, =1 {# item} other {# itens}} no dia 1, {week, number} até o dia 7 e {month, number} até o dia 30.',
  twoCatalogs: 'Informe `file` ou `preset`, não os dois. Uma planilha em `items` pode acompanhar qualquer um deles.',
  downloadFailed: 'Não foi possível baixar **{name}** do Discord. Nada mudou; anexe de novo.',
  previewExpired: 'Essa prévia expirou ou foi cancelada, e nada mudou. Use o comando de novo para gerar outra.',
  previewOvertaken:
    'Outra versão foi aplicada depois dessa prévia, então nada mudou. Use o comando de novo para comparar com ela.',
  unknownVersion:
    'Não existe a versão {version, number, ::group-off}: a mais recente é a {latest, number, ::group-off}. Escolha uma da lista.',
};
