import type { say } from '../../catalog/yaml/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const yaml: Translation<typeof say> = {
  empty: 'o catálogo está vazio',
  severalDocuments: "o catálogo contém vários documentos; remova o '---' entre eles",
  tooManyValues: 'o catálogo passa do limite de {limit, number} chaves e valores',
  tooDeep: 'passa do limite de {limit, number} níveis de aninhamento',
  aliasesTooLarge: 'expandidos, seus aliases (*name) passam do limite de 10 MiB',
  repeatedKey: 'a chave {key} aparece duas vezes; remova uma',
  forbiddenKey: 'a chave {key} não pode ser usada; renomeie-a',
  cutByComment:
    '{key, select, name {o nome} other {a descrição}} ficou como {read}, pois # inicia um comentário; coloque entre aspas para manter tudo',

  comment: '# inicia um comentário; coloque o valor entre aspas, como "#3b82f6"',
  hardSpace: 'tem um espaço não separável, comum em texto copiado da web; digite os espaços de novo',
  slashes: 'JSON não tem comentários, e em YAML eles começam com #; remova-o',
  fence: '``` não faz parte de um catálogo; remova as linhas que começam assim',

  tabs: 'não é permitido usar tabulação no recuo',
  deficientIndentation: 'recuo insuficiente',
  badKeyIndentation: 'recuo incorreto em uma chave',
  badListIndentation: 'recuo incorreto em um elemento de lista',
  missedComma: 'falta uma vírgula entre elementos dentro de colchetes ou chaves',
  endInBrackets: 'o arquivo termina sem fechar colchetes ou chaves',
  endInSingleQuotes: 'o arquivo termina sem fechar as aspas simples',
  endInDoubleQuotes: 'o arquivo termina sem fechar as aspas duplas',
  otherFault: 'YAML inválido (em inglês: {diagnostic})',

  useSpaces: 'faça o recuo com espaços',
  indentBracket: 'dê ao colchete de fechamento um recuo maior que o da chave que o abriu',
  mayBeUnclosed: 'pode haver colchetes, chaves ou aspas sem fechar na linha {line, number, ::group-off} ou antes',
  needsQuotes: "um texto que contém ': ' ou começa com um símbolo deve ficar entre aspas",
  lineItUp: 'alinhe com as linhas ao redor',
};
