import type { say, sayOfFile } from '../../features/balances/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const balances: Translation<typeof say> = {
  command: 'Übernimm Guthaben der Mitglieder aus einer Datei',
  fileOption: 'Nutzer-IDs und Beträge, als CSV, TSV, XLSX oder JSON',
  currencyOption: 'Standard: die erste',
  addOption: 'Zu den Guthaben addieren, statt sie zu setzen',

  reading: 'Guthaben werden gelesen: {done, number} von {all, number}',
  setTitle: '💰 {count, number} Guthaben setzen?',
  addTitle: '💰 {count, number} Guthaben erhöhen?',
  total: 'Die Datei enthält insgesamt **{total}**. Währung: **{currency}**.',
  columns: 'Die Mitglieder kommen aus {id}, die Beträge aus {amounts}.',
  playersSet:
    '{count, plural, one {# Mitglied hat schon gespielt. Sein Guthaben von {held} wird} other {# Mitglieder haben schon gespielt. Ihre Guthaben, zusammen {held}, werden}} ersetzt.',
  playersAdded:
    '{count, plural, one {# Mitglied hat schon gespielt und behält} other {# Mitglieder haben schon gespielt und behalten}} das bisherige Guthaben von {held}.',
  newcomers:
    '{count, plural, one {# Mitglied hat nie gespielt und hat} other {# Mitglieder haben nie gespielt und haben}} danach genau den Betrag aus der Datei. Den Rest der Startausrüstung gibt es dazu.',
  examples: 'Erste Zeilen',
  example: '{member}: {amount}',
  notes: 'Hinweise',
  nothingYet: 'Nichts ändert sich, bis du auf Übernehmen drückst. Diese Vorschau gilt {hours, number} Stunden.',
  apply: 'Übernehmen',
  cancel: 'Abbrechen',
  discarded: 'Die Datei wurde verworfen. Kein Guthaben hat sich geändert.',

  applyingTitle: '💰 Guthaben werden importiert',
  undoingTitle: '↩️ Import wird rückgängig gemacht',
  progress: '{done, number} von {all, number}',
  goesOn:
    'Die Mitglieder können währenddessen spielen. Es läuft bis zum Ende, auch wenn du das hier schließt oder der Bot neu startet.',
  refresh: 'Aktualisieren',
  appliedTitle: '✅ Guthaben importiert',
  wereSet: '{count, number} Guthaben gesetzt. Währung: **{currency}**.',
  wereAdded: '{count, number} Guthaben erhöht. Währung: **{currency}**.',
  atLimit:
    '{count, plural, one {# Guthaben endet} other {# Guthaben enden}} beim Höchstbetrag, den ein Mitglied besitzen kann.',
  undoUntil: 'Bis {until} kannst du den ganzen Import rückgängig machen, hier oder über `/admin audit`.',
  undo: 'Rückgängig',
  undoTitle: '↩️ Import von {count, number} Guthaben rückgängig machen?',
  undoEffect:
    'Jedes Mitglied gibt zurück, was der Import hinzugefügt hat, oder bekommt zurück, was er genommen hat. Was seitdem verdient oder gekauft wurde, bleibt, und wer das Geld ausgegeben hat, landet bei 0.',
  confirm: 'Bestätigen',
  back: 'Zurück',
  undoneTitle: '↩️ Import rückgängig gemacht',
  wereUndone: 'Der Import von {count, number} Guthaben wurde rückgängig gemacht. Währung: **{currency}**.',
  fellShort:
    '{count, plural, one {# Guthaben ließ sich nicht ganz zurückbuchen und endet} other {# Guthaben ließen sich nicht ganz zurückbuchen und enden}} bei 0 oder beim Höchstbetrag.',

  errorsTitle: 'Die Datei hat {count, number} Fehler',
  firstErrors: 'Nur die ersten {count, number} sind aufgeführt.',
  mend: 'Kein Guthaben hat sich geändert. Korrigiere die Datei und führe `/admin balances` noch mal aus.',
  gone: 'Dieser Import ist abgelaufen oder wurde verworfen. Starte mit `/admin balances` einen neuen.',
  underWay: 'Ein anderer Import von Guthaben läuft gerade. Drück noch mal, wenn er fertig ist.',
  showProgress: 'Fortschritt anzeigen',
  currencyGone:
    'Diese Währung gibt es im Shop nicht mehr, also hat sich kein Guthaben geändert. Führe `/admin balances` noch mal aus.',

  importSummary: 'Guthaben importiert: {before} → {after}',
  undoSummary: 'Import rückgängig gemacht: {before} → {after}',
  importsInStats: 'Importierte Guthaben',
  undosInStats: 'Rückgängig gemachte Importe',
};

export const balancesFile: Translation<typeof sayOfFile> = {
  noHeadings: "die Liste hat keine Überschriften; setz eine Zeile wie 'user id,total' darüber",
  noIdColumn:
    "keine Spalte enthält Nutzer-IDs, also Zahlen mit 17 bis 20 Ziffern; Namen genügen nicht, füge also eine Spalte 'user id' hinzu",
  severalIdColumns: "{headings} enthalten alle IDs; gib nur der Spalte der Mitglieder die Überschrift 'user id'",
  noAmountColumn: "keine Spalte enthält Beträge; füge eine mit der Überschrift 'total' hinzu",
  severalAmountColumns:
    "{headings} könnten alle das Guthaben sein; gib nur der richtigen Spalte die Überschrift 'total'",
  otherWorksheets:
    'nur das erste Tabellenblatt mit Nutzer-IDs wird gelesen, {count, plural, one {# weiteres wird} other {# weitere werden}} ausgelassen',

  noId: 'hat keine Nutzer-ID; trag eine ein oder lösch die Zeile',
  notAnId: '{typed} ist keine Nutzer-ID, also keine Zahl mit 17 bis 20 Ziffern',
  roundedId:
    'die ID {typed} wurde von einer Tabellenkalkulation gerundet; häng den Export an, ohne ihn zu öffnen, oder importiere ihn dort mit der ID-Spalte als Text',
  allRounded:
    'die ID {id} endet wie alle anderen auf Nullen, sie wurden also gerundet; häng den Export an, ohne ihn zu öffnen, oder lass die IDs als Text',
  repeatedId: 'hat dieselbe ID wie Zeile {row, number, ::group-off}, {id}; entferne eine oder zähl sie zusammen',
  noAmount: 'hat keinen Betrag; schreib 0 oder lösch die Zeile',
  notAnAmount: '{typed} ist kein Betrag wie etwa 1200',
  wrongSign: '{typed} enthält {sign}, und das ist nicht das Zeichen von {currency}; schreib nur die Zahl, ungekürzt',
  tooPrecise: '{typed} hat mehr Nachkommastellen als {currency} mit {decimals, number}; runde den Betrag',
  tooLarge: '{typed} ist mehr, als ein Mitglied besitzen kann',
  negative: 'der Betrag ist negativ und zählt als 0',
};
