import type { say } from '../../catalog/yaml/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const yaml: Translation<typeof say> = {
  empty: 'der Katalog ist leer',
  severalDocuments: "der Katalog enthält mehrere Dokumente; entferne das '---' dazwischen",
  tooManyValues: 'der Katalog überschreitet das Limit von {limit, number} Schlüsseln und Werten',
  tooDeep: 'ist tiefer verschachtelt als das Limit von {limit, number} Ebenen',
  aliasesTooLarge: 'seine Aliase (*name) ergeben ausgeschrieben mehr als das Limit von 10 MiB',
  repeatedKey: 'Schlüssel {key} kommt zweimal vor; entferne einen',
  forbiddenKey: 'Schlüssel {key} ist nicht erlaubt; benenne ihn um',
  cutByComment:
    '{key, select, name {der Name} other {die Beschreibung}} lautet {read}, weil # einen Kommentar beginnt; setz den Text in Anführungszeichen, damit alles bleibt',

  comment: '# beginnt einen Kommentar; setz den Wert in Anführungszeichen, etwa "#3b82f6"',
  hardSpace: 'enthält ein geschütztes Leerzeichen, wie oft bei Text von Webseiten; tipp die Leerzeichen neu',
  slashes: 'JSON kennt keine Kommentare, und in YAML beginnen sie mit #; entferne ihn',
  fence: '``` gehört nicht in einen Katalog; entferne die Zeilen, die damit beginnen',

  tabs: 'Tabulatoren sind zum Einrücken nicht erlaubt',
  deficientIndentation: 'zu wenig eingerückt',
  badKeyIndentation: 'ein Schlüssel ist falsch eingerückt',
  badListIndentation: 'ein Listeneintrag ist falsch eingerückt',
  missedComma: 'zwischen Einträgen in Klammern fehlt ein Komma',
  endInBrackets: 'die Datei endet innerhalb einer Klammer',
  endInSingleQuotes: 'die Datei endet innerhalb einfacher Anführungszeichen',
  endInDoubleQuotes: 'die Datei endet innerhalb doppelter Anführungszeichen',
  otherFault: 'kein gültiges YAML (auf Englisch: {diagnostic})',

  useSpaces: 'rück mit Leerzeichen ein',
  indentBracket: 'rück die schließende Klammer weiter ein als den Schlüssel, bei dem sie geöffnet wurde',
  mayBeUnclosed:
    'eine Klammer oder ein Anführungszeichen in Zeile {line, number, ::group-off} oder davor ist vielleicht nicht geschlossen',
  needsQuotes: "Text, der ': ' enthält oder mit einem Sonderzeichen beginnt, muss in Anführungszeichen stehen",
  lineItUp: 'richte ihn an den Einträgen daneben aus',
};
