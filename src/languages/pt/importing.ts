import type { say } from '../../features/importing/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const importing: Translation<typeof say> = {
  command: 'Importe suas cartas: lista, imagem ou ZIP de imagens',
  fileOption: 'Lista CSV, TSV, XLSX ou JSON, imagem ou ZIP',
  replaceOption: 'Criar uma loja nova. Padrão: adicionar à atual',

  key: '{key, select, name {Nome} rarity {Raridade} id {Id} set {Set} subtitle {Subtítulo} description {Descrição} image {Imagem} other {Preço}}',
  columns: 'Colunas',
  column: '{key}: **{heading}**',
  noColumnFor: 'Sem coluna para: {keys}',
  noColumn: 'Nenhuma coluna',
  changeColumn: 'Alterar uma coluna…',
  newRarities: 'Raridades novas, da mais comum à mais rara',
  reorder: 'Reordenar raridades',
  adds: 'Isto é adicionado à loja.',
  replaces: 'Isto substitui a loja.',
  addInstead: 'Só adicionar',
  replaceInstead: 'Substituir a loja',
  overtaken: 'Outra versão foi aplicada nesse meio-tempo, então aqui está a importação de novo, em cima dela.',

  askName: 'Qual coluna tem os nomes?',
  askColumn: 'Qual coluna corresponde a “{key}”?',
  pickHint: 'Cada uma aparece com seu primeiro valor. Nada muda até você apertar Aplicar.',
  pickColumn: 'Escolha uma coluna…',
  back: 'Voltar',

  orderTitle: 'A ordem das raridades novas',
  orderHint: 'Escolha da mais comum à mais rara. Quando as demais já estiverem em ordem, aperte Pronto.',
  pickCommonest: 'Escolha a mais comum…',
  pickNext: 'Escolha a próxima…',
  done: 'Pronto',
};
