import type { say } from '../../catalog/import/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const imports: Translation<typeof say> = {
  tooLarge: 'a lista passa do limite de {limit, number} MiB',
  tooManyRows: 'a lista passa do limite de {limit, number} linhas',
  tooManyColumns: 'a lista passa do limite de {limit, number} colunas',
  tooManyCells: 'a lista passa do limite de {limit, number} células',
  tooManyItems: 'a loja ficaria com {count, number} itens, acima do limite de {limit, number}',
  noRows: 'a lista está vazia; ela precisa de uma linha de cabeçalhos e de pelo menos uma linha abaixo',
  notJson: 'o arquivo não é um JSON válido e pode estar incompleto: {reason}',
  noListInJson: 'o arquivo não contém uma lista de objetos',
  whichName: 'nenhuma coluna parece ter os nomes dos itens; escolha uma destas: {headings}',
  unknownHeading: 'não existe a coluna {heading}; escolha uma destas: {headings}',
  noNames: 'nenhuma linha tem nome na coluna {heading}',
  onlyLoosePictures:
    'nenhuma imagem corresponde a um item; para criar itens novos, coloque as imagens em pastas com os nomes das raridades',
  doesNotFit: 'os itens não se encaixam na loja como ela está:',

  andMore: '(e mais {count, number} do mesmo tipo)',
  overflows: 'tem mais células do que cabeçalhos, então algumas podem estar na coluna errada',
  otherLists: 'é lida a lista {read}, e não {others}',
  columnsLeftOut: 'só as primeiras {limit, number} colunas são lidas',
  guessedName: 'os nomes vêm da coluna com o cabeçalho {heading}',
  noName: 'não tem nome e fica de fora',
  totalRow: 'parece um total e fica de fora',
  cut: 'o texto é cortado em {most, number} caracteres',
  notAnAddress: '{typed} não é o endereço de uma imagem e fica de fora',
  notAPrice: '{typed} não é um preço e fica de fora',
  unclearPrice: '{reason}; o valor fica de fora',
  roundedPrice: '{typed} é arredondado para {amount}',
  notAnId: '{typed} não serve como id, então um é criado a partir do nome',
  idTaken: 'o id {typed} já está em uso, então este item fica como {id}',
  otherNumbering: 'os números da lista são ids de outros itens da loja, então estes itens ganham ids próprios',
  noRarity: '{name} não tem raridade, então fica como {rarity}',
  rarityFolded: 'uma loja tem no máximo {limit, number} raridades, então {typed} vira {rarity}',
  missingPicture: 'a imagem {file} não veio com a lista',
  loosePicture: '{path} não corresponde a nenhum item nem está na pasta de uma raridade, então fica de fora',
  secondPicture: '{path} é uma segunda imagem do mesmo item e fica de fora',
  sellLowered:
    'alguns itens têm valor de revenda menor que o normal, senão os jogadores poderiam fazer dinheiro infinito',
  noRoomForBoxes: 'os itens novos não dropam de nenhuma caixa, pois a loja está no limite de {limit, number} caixas',
};
