import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('yaml', {
  empty: 'the catalog is empty',
  severalDocuments: "the catalog holds several documents; remove the '---' between them",
  tooManyValues: 'the catalog is past the limit of {limit, number} keys and values',
  tooDeep: 'is nested past the limit of {limit, number} deep',
  aliasesTooLarge: 'its aliases (*name) expand past the limit of 10 MiB',
  repeatedKey: 'key {key} is given twice; remove one',
  forbiddenKey: 'key {key} cannot be used; rename it',
  cutByComment:
    '{key, select, name {the name} other {the description}} is {read}, as # starts a comment; put it in quotes to keep all',

  comment: '# starts a comment; put the value in quotes, such as "#3b82f6"',
  hardSpace: 'has a no-break space, as text from a web page may; retype its spaces',
  slashes: 'JSON has no comments, and in YAML they start with #; remove it',
  fence: '``` is not part of a catalog; remove the lines that start with it',

  tabs: 'tab characters must not be used in indentation',
  deficientIndentation: 'deficient indentation',
  badKeyIndentation: 'bad indentation of a mapping entry',
  badListIndentation: 'bad indentation of a sequence entry',
  missedComma: 'missed comma between flow collection entries',
  endInBrackets: 'unexpected end of the stream within a flow collection',
  endInSingleQuotes: 'unexpected end of the stream within a single quoted scalar',
  endInDoubleQuotes: 'unexpected end of the stream within a double quoted scalar',
  /** The parser's own English, which a translation can introduce as such. */
  otherFault: '{diagnostic}',

  useSpaces: 'indent with spaces',
  indentBracket: 'indent the closing bracket further than the key that opened it',
  mayBeUnclosed: 'a bracket or quote on line {line, number, ::group-off} or earlier may not be closed',
  needsQuotes: "text that holds ': ' or starts with a sign must be in quotes",
  lineItUp: 'line it up with the entries around it',
});
