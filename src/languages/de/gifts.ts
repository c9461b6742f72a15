import type { say } from '../../features/gifts/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const gifts: Translation<typeof say> = {
  giftCommand: 'Poste ein Geschenk, das jedes Mitglied einmal abholen kann',
  codeCommand: 'Erstelle einen Code für /redeem',
  listCommand: 'Offene Geschenke und Codes ansehen oder beenden',
  itemOption: 'Was es gibt',
  amountOption: 'Wie viele oder wie viel',
  roleOption: 'Nur für diese Rolle',
  daysOption: 'Tage bis zum Ende',
  newCodeOption: 'Etwa WILLKOMMEN',
  usesOption: 'Wie viele Spieler ihn einlösen können',

  postTitle: '🎁 Ein Geschenk für dich',
  invitation: 'Drück auf **Abholen**, und es gehört dir. Eins pro Mitglied.',
  postOver: 'Dieses Geschenk gibt es nicht mehr.',
  claim: 'Abholen',
  onlyFor: 'Nur für {role}',
  ends: 'Endet {when}',
  noEnd: 'Ohne Enddatum',

  posted: '🎁 Dein Geschenk ist in diesem Kanal gepostet.',
  codeMade: '🎟️ Dein Code ist bereit. Spieler geben ihn bei /redeem ein, groß oder klein geschrieben.',
  ended: 'Beendet. Die Spieler behalten, was sie abgeholt haben.',
  giftOf: 'Geschenk: {goods}',
  codeFor: 'Code {code} für {goods}',
  claims: '{claimed, number}-mal abgeholt',
  usesTaken: '{claimed, number} von {uses, number} eingelöst',
  onHold: '⚠️ Nicht abholbar, solange der Inhalt ausgemustert ist',
  listTitle: '🎁 Offene Geschenke und Codes',
  emptyList: 'Nichts ist offen. Poste ein Geschenk mit /admin gift oder erstelle einen Code mit /admin code.',
  pickToEnd: 'Eins beenden…',
  end: 'Beenden',
  list: 'Geschenke und Codes',

  redeemCommand: 'Code einlösen',
  codeOption: 'Der Code, groß oder klein geschrieben',
  codeInput: 'Code',
  tryAgain: 'Noch mal versuchen',
  claimedTitle: '🎁 Geschenk abgeholt',
  redeemedTitle: '🎟️ Code eingelöst',
  received: 'Du hast **{goods}** erhalten.',
  giftSummary: 'Geschenk abgeholt: {goods}',
  redeemSummary: '{code} eingelöst: {goods}',

  unfitCode: 'Ein Code hat 1 bis {most, number} Zeichen. Versuch es etwa mit WILLKOMMEN.',
  codeInUse: 'Der Code {code} ist schon offen, also wurde nichts geändert. Beende ihn erst oder wähle einen anderen.',
  pastOwnable: 'Niemand kann mehr als {most, number} × {thing} haben. Gib weniger oder etwas anderes.',
  retired: '{thing} gehört nicht mehr zu diesem Shop und lässt sich nicht vergeben. Ein Admin kann es zurückholen.',
  unknownGift: 'Dieses Geschenk ist nicht offen. Wenn es gerade erst erschienen ist, drück noch mal.',
  giftOver: 'Dieses Geschenk gibt es nicht mehr. Halt nach dem nächsten Ausschau!',
  codeOver: 'Dieser Code ist abgelaufen. Halt nach dem nächsten Ausschau!',
  codeUsedUp: 'Dieser Code ist aufgebraucht. Halt nach dem nächsten Ausschau!',
  needsRole:
    'Dieses Geschenk ist nur für Mitglieder mit {role}. Wenn du die Rolle bekommst, drück noch mal auf Abholen.',
  giftClaimedBefore: 'Du hast dieses Geschenk schon abgeholt. Es gibt eins pro Mitglied.',
  codeRedeemedBefore: 'Du hast diesen Code schon eingelöst. Er gilt einmal pro Spieler.',
  nothingToGain: 'Du hast von {thing} schon so viel, wie man haben kann, also wurde nichts abgeholt.',
  wrongCode:
    'Diesen Code gibt es auf diesem Server nicht. {triesLeft, plural, =0 {Das war dein letzter Versuch für ein paar Minuten.} one {Prüfe die Schreibweise: Du hast vorerst noch # Versuch.} other {Prüfe die Schreibweise: Du hast vorerst noch # Versuche.}}',
  tooManyWrongCodes:
    'Das Limit ist {most, plural, one {# falscher Code} other {# falsche Codes}} in {minutes, plural, one {# Minute} other {# Minuten}}, also wurde dieser nicht geprüft. Versuch es {when} noch mal.',
};
