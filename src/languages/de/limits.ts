import type { say } from '../../features/limits/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const limits: Translation<typeof say> = {
  group: 'Begrenze deine Ausgaben oder mach eine Pause',
  statusCommand: 'Sieh deine Limits und was du ausgegeben und zurückgewonnen hast',
  spendCommand: 'Begrenze, was du pro Tag für Boxen, Glücksspiel und Einsätze ausgibst',
  currencyOption: 'Für welche Währung',
  amountOption: 'Höchstbetrag pro Tag, oder „none“ für keine Obergrenze',
  pauseCommand: 'Eine Weile keine Boxen, Aufladungen und Deals. Nicht widerrufbar',
  daysOption: 'Für wie viele Tage',

  title: '🛡️ Deine Limits',
  pausedUntil: '⏸️ **Du machst Pause** bis {until}.',
  notPaused: 'Du machst gerade keine Pause.',
  countRestarts: 'Die Tageszählung beginnt {when} neu.',
  caps: 'Tägliche Obergrenzen',
  noCaps: 'Keine. Eine Obergrenze begrenzt, was du für Boxen, Glücksspiel und Einsätze ausgibst.',
  capLeft: '{cap} pro Tag, noch {left}',
  capEnds: 'endet {when}',
  capRises: 'steigt {when} auf {cap}',
  today: 'Heute',
  allTime: 'Insgesamt',
  noStakes: 'Nichts ausgegeben oder gewonnen.',
  even: '{spent} ausgegeben, {won} zurückgewonnen: ausgeglichen',
  down: '{spent} ausgegeben, {won} zurückgewonnen: {net} im Minus',
  up: '{spent} ausgegeben, {won} zurückgewonnen: {net} im Plus',
  howCounted:
    'Ein gewonnenes Item zählt mit seinem damaligen Verkaufswert, ein ausgegebenes mit seinem Preis im Shop. Begleiter, Upgrades und ungeöffnete Boxen zählen nicht.',
  pickCurrency: 'Obergrenze festlegen oder ändern…',
  takePause: 'Pause machen',
  pauseLonger: 'Pause verlängern',
  confirm: 'Bestätigen',
  cancel: 'Abbrechen',

  capFormTitle: 'Tägliche Obergrenze festlegen',
  capLabel: 'Höchstbetrag pro Tag',
  capPlaceholder: 'Ein Betrag, oder none für keine Obergrenze',
  confirmCapTitle: '🛡️ Obergrenze ändern?',
  cap: 'Eine tägliche Obergrenze von {cap}{applies, select, later {, nach einem Tag Wartezeit} other {}}',
  noCap: 'Keine tägliche Obergrenze für {currency}{applies, select, later {, nach einem Tag Wartezeit} other {}}',
  capSet: '✅ Eine tägliche Obergrenze von {cap}{applies, select, later {, nach einem Tag Wartezeit} other {}}.',
  noCapSet:
    '✅ Keine tägliche Obergrenze für {currency}{applies, select, later {, nach einem Tag Wartezeit} other {}}.',
  appliesAtOnce:
    'Sie gilt sofort für Boxen, Glücksspiel und Einsätze, und deine heutigen Ausgaben zählen mit. Sie später zu erhöhen oder zu entfernen dauert einen Tag.',
  appliesLater:
    'Deine jetzige Obergrenze bleibt nach dem Bestätigen noch 24 Stunden. Um die Änderung abzublasen, leg die jetzige noch mal fest.',

  pauseFormTitle: 'Pause machen',
  pauseLabel: 'Für wie viele Tage? (1 bis {most, number})',
  confirmPauseTitle: '⏸️ Pause machen?',
  pause: 'Eine Pause von {days, plural, one {# Tag} other {# Tagen}}',
  pauseUntil: '**Eine Pause von {days, plural, one {# Tag} other {# Tagen}}**, bis {until}.',
  whilePaused:
    'Du kannst dann keine Boxen kaufen oder öffnen, nicht aufladen und keinen Deal starten. Deine Marktaufträge für Boxen werden storniert. Du behältst alles und kannst weiter deine Tagesbelohnung abholen, Items kaufen und verkaufen und ein laufendes Spiel beenden.',
  cannotBeUndone: '**Sie lässt sich weder aufheben noch verkürzen**, auch nicht von einem Admin.',

  notForThem: 'Dein Gegenüber kann zu diesen Bedingungen gerade keine Boxen annehmen. Versuch es ohne die Boxen.',
  paused:
    '⏸️ Du machst Pause bis {until}. Boxen, Aufladungen und neue Deals sind so lange zu, und es wurde nichts ausgegeben. Anderes kannst du weiter kaufen.',
  boxesInCart: 'Um deinen Warenkorb zu bezahlen, nimm erst die Boxen heraus.',
  overCap:
    '🛡️ Das würde {wanted} kosten, und von deiner Obergrenze von {cap} hast du heute noch {left}, also wurde nichts ausgegeben. Die Zählung beginnt {when} neu.',
  capUnchanged: 'Du hast schon {cap} gewählt. Um das zu ändern, gib einen anderen Betrag an.',
  noCapUnchanged: 'Du hast für {currency} schon keine Obergrenze gewählt. Um das zu ändern, gib einen Betrag an.',
  limitsChanged: 'Du hast deine Limits seit dieser Frage geändert, also ist nichts passiert. Schau noch mal nach.',
  pausedForLonger:
    'Du machst schon Pause bis {until}, und eine Pause lässt sich nicht verkürzen. Zum Verlängern gib mehr Tage an.',
};
