import type { say } from '../../catalog/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const catalog: Translation<typeof say> = {
  onLine: 'Zeile {line, number, ::group-off}: {problem}',
  atPlace: '{place}: {problem}',
  sameSlip: 'derselbe Fehler an {count, number} Stellen, etwa:\n{examples}',
  wholeCatalog: 'der Katalog',

  tooLarge:
    '{file, select, catalog {der Katalog} sheet {die Tabelle} other {die Datei}} ist größer als das Limit von 10 MiB',
  workbook:
    '{file, select, catalog {der Katalog} other {die Tabelle}} ist eine Arbeitsmappe oder ein Archiv, keine Textdatei. Speichere als CSV.',
  notUtf8: '{file, select, catalog {der Katalog} other {die Tabelle}} ist kein UTF-8-Text.',
  savingACatalog: 'Wähle im Editor „Speichern unter“ mit der Codierung UTF-8',
  savingASheet:
    'Wähle in Excel Datei > Speichern unter > CSV UTF-8; in Google Tabellen Datei > Herunterladen > Kommagetrennte Werte',
  notACatalog: "das ist kein Katalog, denn der beginnt mit 'format: 1'. Eine Tabelle mit Items gehört in 'items'",
  outgrowsExport: 'ganz ausgeschrieben überschreitet der Katalog das Limit von 10 MiB',
  tooManyEntries: 'hat {count, plural, one {# Eintrag} other {# Einträge}}, mehr als das Limit von {limit, number}',
  tooManyErrors: 'hat zu viele Fehler, um sie aufzuzählen; prüfe die längste Liste',

  missing: 'fehlt',
  noValue: 'hat keinen Wert; gib einen an oder entferne den Schlüssel',
  commentedOut: 'hat keinen Wert, weil # einen Kommentar beginnt; setz den Wert in Anführungszeichen, etwa "#3b82f6"',
  readAsTruth: 'wurde als {value} gelesen; setz es in Anführungszeichen, wenn es Text ist',
  notText: 'muss Text oder eine Zahl sein',
  notTruth: 'muss true oder false sein',
  notList: 'muss eine Liste sein',
  notKeyed: 'muss aus Schlüsseln mit Werten bestehen',
  notOneOf: 'muss eins davon sein: {values}',
  pastLimit: 'überschreitet das Limit von {limit, number}',
  tooFew: 'braucht mindestens {least, number}',
  notValid: 'ist ungültig',
  standsAlone: '{key} steht allein; gehört es zum Text vor dem Komma, setz diesen Text in Anführungszeichen',
  unknownKey: 'Schlüssel {typed} ist unbekannt',

  empty: 'ist leer',
  tooLong: 'ist länger als {most, number, ::group-off} Zeichen',
  controlCharacter: 'enthält ein Steuerzeichen',
  notOneLine: 'muss in einer Zeile stehen',
  notId: '{typed} darf nur Kleinbuchstaben ohne Umlaute, Ziffern und Bindestriche enthalten',
  tryId: 'versuch {id}',
  notAddress: 'muss eine http- oder https-Adresse sein',
  doubtfulHost:
    'Discord lehnt ein Bild von {host} wahrscheinlich ab, und dann wird keins gezeigt; nimm einen öffentlichen Host ohne Unterstrich im Namen',
  notArt:
    'muss aus den 64 Zeichen bestehen, die ein Import für ein Bild geschrieben hat; füge Bilder mit /admin import hinzu oder trag unter image eine Adresse ein',
  notColor: 'muss eine Farbe in Anführungszeichen sein, etwa "#3b82f6"',
  notRole: 'muss die ID einer Discord-Rolle sein: 17 bis 20 Ziffern',
  notInstant: 'muss ein Zeitpunkt sein, etwa 2027-01-31T18:00:00Z',
  notEmoji: 'muss ein einzelnes Emoji sein, etwa 🎁 oder <:name:123456789012345678>, nicht sein Name',
  hasComma:
    '{typed} enthält ein Komma; schreib im Katalog Nachkommastellen mit Punkt, wie in 1.50, und Tausender ohne Trennzeichen, wie in 1200',
  notDecimal: 'muss eine Zahl ab null sein, etwa 7.99, nicht {typed}',
  notSigned: 'muss eine Zahl sein, etwa 12 oder -0.5, nicht {typed}',
  notWhole: 'muss eine ganze Zahl von {least, number} bis {most, number} sein, nicht {typed}',
  leaveOutSign: 'lass das Zeichen weg',
  notPositive: 'muss größer als 0 sein',
  notPercent: 'muss ein Prozentwert von 0 bis 100 sein',
  notBelow: 'muss unter {limit, number} liegen',
  notAtMost: 'darf höchstens {limit, number} sein',
  notPrice: 'muss eine Mengenangabe wie {example} sein, oder eine Liste von bis zu {most, number}',
  notBundleOrOff: 'muss eine Mengenangabe wie {example} sein, oder false',
  unknownFormat: 'muss 1 sein, das einzige Format, das diese Version liest',

  unknownId: '{kind, select, item {Item} currency {Währung} box {Box} other {ID}} {typed} ist unbekannt',
  unknownRarity: 'Seltenheit {typed} ist unbekannt',
  didYouMean: 'meinst du {meant}?',
  idTaken: '{id} wird schon in {section} verwendet',
  wrongKind:
    '{id} ist {kind, select, currency {eine Währung} box {eine Box} upgrade {ein Upgrade} pet {ein Begleiter} other {ein Item}}, {wanted, select, currency {keine Währung} box {keine Box} other {kein Item}}',
  untradableMarketCurrency:
    '{id} hat tradable: false, also können Spieler einander nicht damit bezahlen. Wähle eine andere Währung',
  kindChanged:
    '{id} war auf diesem Server {was, select, currency {eine Währung} box {eine Box} upgrade {ein Upgrade} pet {ein Begleiter} other {ein Item}} und kann {kind, select, currency {keine Währung} box {keine Box} upgrade {kein Upgrade} pet {kein Begleiter} other {kein Item}} werden; vergib eine andere ID',
  decimalsChanged:
    '{id} hatte auf diesem Server {decimals, plural, one {# Nachkommastelle} other {# Nachkommastellen}}, und mit jeder anderen Zahl würden sich Guthaben ändern; bleib bei {decimals, number} oder vergib eine andere ID',
  amountNotANumber: '{amount} ist keine Zahl',
  amountTooPrecise: '{amount} hat mehr Nachkommastellen als die {decimals, number} von {id}',
  amountTooLarge: '{amount} liegt über dem Limit von 10^15 kleinsten Einheiten',

  endsTooSoon: "muss nach 'from' liegen",
  nothingToRestock: "braucht 'stock' oder 'limit', um etwas zu erneuern",
  useDoesNothing: "braucht 'give', 'role' oder 'perks'",
  needsHours: "braucht 'hours': wie lange die Boni wirken",
  emptySet: 'kein Item hat den Tag {typed}',
  consumesForNothing: "braucht ein 'reward', das es für die Items gibt",

  needsOneTable: "braucht genau eins von 'odds', 'prizes', 'thresholds' und 'contents'",
  needsContents: "geht nur, wenn die Box 'contents' hat",
  needsSlotWithOdds: "braucht einen Slot mit 'odds'",
  belongsInSlot: "gehört in einen Slot, weil die Box 'contents' hat",
  slotNeedsOneTable: "braucht genau eins von 'odds' und 'prizes'",
  slotNeedsOdds: "geht nur, wenn der Slot 'odds' hat",
  specialCountsNothing: 'geht nicht in einer Spezialbox, die kein Pity hat und keinen Zähler bewegt',
  tooManyDraws: 'hat insgesamt {draws, number} Ziehungen, mehr als das Limit von {limit, number}',
  tooManyPrizes:
    "hat Slots, die zusammen mehr als die erlaubten {limit, number} Gewinne aufzählen; fasse gleiche Slots mit größerem 'draws' zusammen oder grenze sie mit Tags ein",
  groupTwiceInBox:
    'teilt die Gruppe {group} mit einem anderen Slot dieser Box; fasse beide zusammen oder gib jedem eine eigene Gruppe',
  needsOdds: "geht nur, wenn die Box 'odds' hat",
  needsPrice: "braucht 'price'",
  needsWeight: 'braucht ein Gewicht über 0',
  emptyRarity:
    'gibt der Seltenheit {rarity} {given, select, pity {Pity} other {Gewicht}}, aber sie hat keine Items, die droppen können',
  emptyTaggedRarity:
    'gibt der Seltenheit {rarity} {given, select, pity {Pity} other {Gewicht}}, aber sie hat keine Items mit den Tags {tags}, die droppen können',
  mayDropNothing:
    "zieht in {share, number, percent} der Fälle eine Niete; erhöhe einen Wert auf 100 oder setz 'allowEmpty: true'",
  containsItself: 'enthält sich selbst: {circle}',
  nestedBoxes: 'enthält Boxen in Boxen, tiefer als das Limit von {limit, number} Ebenen',

  secondRule: '{rarity} hat schon eine Regel; eine Regel kann hart und weich zugleich sein',
  needsSoftFrom: "braucht 'softFrom'",
  needsHardOrSoft: "braucht 'hard', oder 'softFrom' und 'softStep'",
  needsSoftStep: "braucht ein 'softStep' über 0",
  softAfterHard: "darf nicht nach 'hard' liegen",
  featuredWithoutWeight: '{id} kann nie droppen: Sein Gewicht ist 0',
  featuredOutsideOdds: '{id} kann nie droppen: Die Box gibt {rarity} kein Gewicht',
  nothingOnMiss: 'muss 100 sein, weil bei einem Fehlschlag kein anderes Item der Seltenheit {rarity} droppen kann',
  differsInGroup: 'muss gleich sein wie in {box}, mit derselben Pity-Gruppe {group}',
  tooManyCounters:
    "hat zu viele Kombinationen von Zählern für genaue Chancen, mehr als das Limit von {limit, number} für {limited, select, box {eine Box} other {einen Katalog}}; nimm weniger Regeln oder ein kleineres 'hard'",

  listedTwice: "steht zweimal in der Liste; fasse 'give' der beiden Einträge zusammen",
  tooManyDailies: 'darf höchstens {most, number} sein, weil es die Tagesbelohnung einmal am Tag gibt',
  notQuestTarget:
    '{wanted, select, nothing {geht nicht bei einer Quest für die Tagesbelohnung} open {{typed} ist weder Box noch Seltenheit} buy {{typed} ist keine Seltenheit und nichts, was man kaufen kann} item {{typed} ist weder Item noch Seltenheit} deal {{typed} ist kein Deal-Tisch} other {{typed} ist keine Seltenheit und nichts, was ein Spieler besitzen kann}}',

  twoBankers: "nimmt entweder 'divisor' oder 'percents', nicht beides",
  wrongRounds:
    'müssen zwei Koffer übrig lassen: Sie öffnen {opened, number} von {cases, number} und sollten {wanted, number} öffnen',
  tooFewPercents: 'hat zu wenige Einträge: {count, number}, und braucht einen pro Runde, also {rounds, number}',
  offerTooLarge: 'könnte mehr als das Limit von 10^15 kleinsten Einheiten bieten',
};
