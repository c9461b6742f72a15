import type { say } from '../../catalog/yaml/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const yaml: Translation<typeof say> = {
  empty: 'le catalogue est vide',
  severalDocuments: "le catalogue contient plusieurs documents ; supprime le '---' qui les sépare",
  tooManyValues: 'le catalogue dépasse la limite de {limit, number} clés et valeurs',
  tooDeep: 'dépasse la limite de {limit, number} niveaux d’imbrication',
  aliasesTooLarge: 'une fois développés, ses alias (*nom) dépassent la limite de 10 Mio',
  repeatedKey: 'la clé {key} figure deux fois ; supprimes-en une',
  forbiddenKey: 'la clé {key} ne peut pas être utilisée ; renomme-la',
  cutByComment:
    '{key, select, name {le nom} other {la description}} se réduit à {read}, car # commence un commentaire ; mets le texte entre guillemets pour tout garder',

  comment: '# commence un commentaire ; mets la valeur entre guillemets, comme "#3b82f6"',
  hardSpace: 'contient une espace insécable, comme souvent le texte d’une page web ; retape ses espaces',
  slashes: 'le JSON n’a pas de commentaires, et en YAML ils commencent par # ; supprime-le',
  fence: '``` ne fait pas partie d’un catalogue ; supprime les lignes qui commencent ainsi',

  tabs: 'l’indentation ne doit pas contenir de tabulations',
  deficientIndentation: 'indentation insuffisante',
  badKeyIndentation: 'une clé est mal indentée',
  badListIndentation: 'une entrée de liste est mal indentée',
  missedComma: 'il manque une virgule entre deux entrées, entre crochets ou accolades',
  endInBrackets: 'le fichier se termine avant la fermeture d’un crochet ou d’une accolade',
  endInSingleQuotes: 'le fichier se termine avant la fermeture d’un guillemet simple',
  endInDoubleQuotes: 'le fichier se termine avant la fermeture d’un guillemet double',
  otherFault: 'YAML non valide (en anglais : {diagnostic})',

  useSpaces: 'indente avec des espaces',
  indentBracket: 'indente le crochet ou l’accolade de fermeture plus loin que la clé de départ',
  mayBeUnclosed:
    'un crochet, une accolade ou un guillemet n’est peut-être pas fermé, ligne {line, number, ::group-off} ou avant',
  needsQuotes: "un texte qui contient ': ' ou commence par un symbole doit être entre guillemets",
  lineItUp: 'aligne la ligne sur les entrées voisines',
};
