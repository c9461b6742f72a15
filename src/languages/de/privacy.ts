import type { say } from '../../features/privacy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const privacy: Translation<typeof say> = {
  group: 'Exportiere oder lösche deine Daten',
  title: '🔒 Deine Daten',
  whatIsStored:
    'Für diesen Server speichert der Bot deine Discord-ID, was du besitzt und was du im Spiel getan hast. Er speichert keinen Namen und kann deine Nachrichten nicht lesen.',
  nothingStored:
    'Der Bot speichert auf diesem Server nichts über dich. Das beginnt erst, wenn du spielst: siehe /help.',

  exportCommand: 'Hol dir eine Datei mit all deinen Daten auf diesem Server',
  exportButton: 'Daten exportieren',
  exportTitle: '📤 Deine Daten',
  firstPart:
    'Das speichert der Bot auf diesem Server über dich. Für Geheimnisse, die noch in Gebrauch sind, steht ihr Commitment.',
  laterPart: 'Hier ist dein Verlauf nach #{after, number, ::group-off}.',
  partEnds: 'Er ist zu lang für eine Datei: Diese endet bei #{last, number, ::group-off}.',
  nextPart: 'Nächster Teil',
  unitsNote:
    'Beträge als Text stehen in ganzen Einheiten. Beträge als Zahl stehen in der kleinsten Einheit: 799 sind 7,99 in einer Währung mit zwei Nachkommastellen.',

  deleteCommand: 'Lösche deine Daten auf diesem Server',
  deleteButton: 'Daten löschen',
  deleteTitle: '🗑️ Deine Daten löschen?',
  deletesPlayer:
    'Das löscht auf diesem Server deine Guthaben, Items und Boxen, deinen Verlauf, deine Sammlung, dein Pity, offene Tauschangebote und Aufträge und ein laufendes Spiel. **Das lässt sich nicht rückgängig machen**, und du fängst mit nichts neu an.',
  revealFirst: 'Um frühere Ziehungen zu prüfen, nutze vorher /fair reveal.',
  deletesRecords:
    'Du hast hier nie gespielt. Das beendet alle Tauschangebote an dich und entfernt deine ID aus dem Protokoll der Admins.',
  confirmWithin: 'Bestätigen geht {minutes, plural, one {# Minute} other {# Minuten}} lang.',
  confirm: 'Bestätigen',
  cancel: 'Abbrechen',
  expired: 'Diese Frage ist zu alt, also wurde nichts gelöscht. Frag neu, wenn du es noch willst.',

  keptTitle: 'Was bleibt, damit Löschen keine Regel aushebelt',
  keptAccount:
    '- Deine Discord-ID, die Zahl deiner Aktionen und wann du gelöscht hast. Eine zweite Startausrüstung gibt es nicht.',
  keptAllowances:
    '- Ob du heute schon Tagesbelohnung und Deal-Spiele hattest und wie viel du von Dingen mit Limit gekauft hast.',
  keptClaims:
    '- Welche Geschenke und Codes du hattest, bis sie enden, und für ein paar Minuten, wann du einen falschen Code eingegeben hast.',
  keptSets: '- Welche Sets dir ihre Belohnung gezahlt haben.',
  keptLimits: '- Deine Pause, deine Obergrenzen und die heutigen Ausgaben dazu.',
  keptRoles: '- Eine Rolle, die der Bot noch geben oder nehmen muss, bis das erledigt ist.',
  keptByOthers:
    '- Die Einträge anderer Spieler über Tausch und Marktabschlüsse mit dir, und das Protokoll der Admins ohne deine ID.',

  deletedTitle: '🗑️ Deine Daten sind gelöscht',
  playerDeleted:
    'Du kannst jederzeit weiterspielen, mit einem neuen Geheimnis. Fang mit /shop an: Ältere Buttons gelten nicht mehr.',
  recordsDeleted:
    'Der Bot speichert auf diesem Server jetzt nichts mehr über dich. Wenn du spielst, bekommst du die Startausrüstung.',
  deletedSummary: 'Alle früheren Daten gelöscht',
};
