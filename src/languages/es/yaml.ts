import type { say } from '../../catalog/yaml/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const yaml: Translation<typeof say> = {
  empty: 'el catálogo está vacío',
  severalDocuments: "el catálogo contiene varios documentos; quita el '---' que los separa",
  tooManyValues: 'el catálogo supera el límite de {limit, number} claves y valores',
  tooDeep: 'supera el límite de {limit, number} niveles de anidación',
  aliasesTooLarge: 'al expandirse, sus alias (*nombre) superan el límite de 10 MiB',
  repeatedKey: 'la clave {key} aparece dos veces; quita una',
  forbiddenKey: 'no se puede usar la clave {key}; cámbiale el nombre',
  cutByComment:
    '{key, select, name {el nombre} other {la descripción}} queda como {read}, porque # inicia un comentario; usa comillas para conservar todo',

  comment: '# inicia un comentario; pon el valor entre comillas, como "#3b82f6"',
  hardSpace: 'tiene un espacio de no separación, habitual en texto copiado de la web; vuelve a escribir los espacios',
  slashes: 'JSON no tiene comentarios, y en YAML empiezan con #; quítalo',
  fence: '``` no es parte de un catálogo; quita las líneas que empiezan así',

  tabs: 'no se pueden usar tabulaciones en la sangría',
  deficientIndentation: 'falta sangría',
  badKeyIndentation: 'sangría incorrecta en una clave',
  badListIndentation: 'sangría incorrecta en un elemento de una lista',
  missedComma: 'falta una coma entre elementos dentro de corchetes o llaves',
  endInBrackets: 'el archivo termina con un corchete o una llave sin cerrar',
  endInSingleQuotes: 'el archivo termina con comillas simples sin cerrar',
  endInDoubleQuotes: 'el archivo termina con comillas dobles sin cerrar',
  otherFault: 'no es YAML válido (en inglés: {diagnostic})',

  useSpaces: 'haz la sangría con espacios',
  indentBracket: 'dale al corchete o la llave de cierre más sangría que a la clave que lo abrió',
  mayBeUnclosed: 'puede haber corchetes, llaves o comillas sin cerrar en la línea {line, number, ::group-off} o antes',
  needsQuotes: "el texto que contiene ': ' o empieza con un signo debe ir entre comillas",
  lineItUp: 'alinéalo con los elementos que lo rodean',
};
