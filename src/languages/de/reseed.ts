import type { say } from '../../features/reseed/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const reseed: Translation<typeof say> = {
  reseedCommand: 'Neuen Katalog ansehen und übernehmen. Ohne Angabe: der Standardkatalog',
  fileOption: 'Ein ganzer Katalog als YAML oder JSON, oder ein exportiertes ZIP',
  itemsOption: 'Items als CSV, TSV oder XLSX. Allein aktualisiert das den jetzigen Katalog',
  presetOption: 'Ein fertiger Katalog als Vorlage',
  exportCommand: 'Lade den Katalog herunter, und seine Items als Tabelle',
  versionsCommand: 'Sieh alle Kataloge, die der Shop je hatte',
  rollbackCommand: 'Auf einen früheren Katalog zurücksetzen, mit Vorschau',
  versionOption: 'Seine Nummer in /admin versions',

  warnings: 'Warnungen',
  notes: 'Hinweise',
  added: 'Neu',
  changed: 'Geändert',
  retired: 'Ausgemustert',
  boxes: 'Boxen',
  counts: '{added, number} neu, {changed, number} geändert, {retired, number} ausgemustert',
  entry:
    '{name} ({section, select, currencies {Währung} rarities {Seltenheit} boxes {Box} packs {Paket} deals {Deal-Tisch} upgrades {Upgrade} pets {Begleiter} sets {Set} quests {Quest} other {Item}})',
  about: '{entry}: {facts}',
  sellsFor: 'Verkaufswert {payout}',
  backFromRetirement: 'nicht mehr ausgemustert',
  craftedFor: 'herstellbar für {cost}',
  setOf: '{count, plural, one {# Item} other {# Items}}',
  setPays: 'zahlt {reward}',
  setConsumes: 'verbraucht die Items',
  dropsFromNoBox: 'droppt aus keiner Box',
  shopChanged: 'Der Shop: {change}',
  reordered:
    'Die Reihenfolge der {section, select, currencies {Währungen} rarities {Seltenheiten} boxes {Boxen} packs {Pakete} deals {Deal-Tische} upgrades {Upgrades} pets {Begleiter} sets {Sets} quests {Quests} other {Items}}',
  keyChanged: '{key} geändert',
  fromTo: '{from} → {to}',
  notSold: 'nicht im Verkauf',
  noValue: 'nichts',

  withArt: 'mit Bild',
  picturesStored:
    '{count, plural, one {Sein Bild ist} other {Seine # Bilder sind}} jetzt auf diesem Server gespeichert. Hat der Export weitere Teile, häng auch jeden davon an',

  willFetch:
    '{count, plural, one {# Bild wird} other {# Bilder werden}} nach dem Übernehmen im Hintergrund von {hosts} geladen',
  hostsToList:
    '{count, plural, one {# Bild wird} other {# Bilder werden}} nur von Discord angezeigt. Damit Karten damit gezeichnet werden, muss der Host des Bots das zu ART_HOSTS hinzufügen: {hosts}',
  filesSkipped:
    '{count, plural, one {# Datei wurde} other {# Dateien wurden}} ausgelassen, da weder Liste noch PNG, JPEG, WebP oder GIF: {names}',
  namesGuessed:
    'Das ZIP verrät bei {count, plural, one {# Namen} other {# Namen}} den Zeichensatz nicht: {names}. Sieht das falsch aus, packe den Ordner mit einem Programm, das Namen als UTF-8 schreibt',
  fetchFailed:
    '{address}: {fault, select, bytes {Datei zu groß} pixels {zu viele Pixel} format {kein PNG, JPEG, WebP oder GIF} damaged {beschädigtes Bild} slow {zu langsam} refused {der Host hat dort kein Bild oder gibt es nicht heraus} throttled {der Host meldet zu viele Anfragen} redirected {führt aus ART_HOSTS heraus oder im Kreis} full {dieser Server hat keinen Platz für weitere Bilder} other {der Host ist nicht erreichbar}}',
  heldBy: '{entry}: im Besitz von {players, plural, =0 {niemandem} one {# Spieler} other {# Spielern}}',
  holders:
    '{players, plural, one {# Spieler besitzt etwas Ausgemustertes und behält} other {# Spieler besitzen etwas Ausgemustertes und behalten}} es.',
  box: '{name}: {price}, erwarteter Verkaufswert {resale}',
  boxWithSameOdds: '{name}: {price}, erwarteter Verkaufswert {resale}, gleiche Chancen',
  shareOfPrice: '{resale} ({share, number, ::percent group-off})',
  boosterDraws:
    '{draws, plural, one {# Ziehung} other {# Ziehungen}} in {slots, plural, one {# Slot} other {# Slots}}, mit Chancen als Anteil an allen',
  newFirst: 'neue Items zuerst',
  boxBonus: 'Extra: {bonus}',
  noExtras: 'eine einfache Box',
  withPity: 'Mit Pity: {chances}',
  itemChances: 'Items: {chances}',
  noPrize: 'Nichts',
  missedKit:
    'Wer schon gespielt hat, bekommt keine zweite Startausrüstung, also auch nicht {money} daraus. Mit /admin grant kannst du das ausgleichen',
  nothingDrops:
    'Keine Box droppt {count, plural, one {dieses neue Item} other {diese # neuen Items}}: {items}. Eine Box mit odds nimmt jedes Item mit ihren Tags; eine mit prizes oder thresholds muss es in der Katalogdatei nennen',
  nothingDropsEdited:
    'Keine Box droppt {items}. Eine Box nimmt ein Item, das ihre Tags und eine Seltenheit aus ihren Chancen hat',
  craftedPastTerms:
    "Beim Herstellen zählen Vorrat, Limit, Zeitraum und Rolle nicht, mit denen {items} verkauft {count, plural, one {wird} other {werden}}. Damit sie gelten, setz 'craft' auf false",
  changedMoney:
    'Die Währung {id} behält ihre ID, also wird alles, was Spieler an {was} haben, zu {name} mit den neuen Preisen. Sollen alle bei null anfangen, gib ihr eine andere ID',
  closedMarket: 'Jeder offene Marktauftrag endet, und alle bekommen zurück, was dafür reserviert war.',
  fewerSlots:
    'Spieler haben dann {slots, plural, one {# Platz} other {# Plätze}}, und ausgemusterte Items belegen ihre weiter. Wer mehr Sorten hat, behält sie, muss aber Platz schaffen, um weitere zu kaufen oder zu ertauschen',
  boxWindfall:
    '{name} wird etwa {resale} wert sein, wurde aber für {paid} verkauft: Wer gehortet hat, kann Kasse machen',
  itemWindfall: '{name} wird {resale} einbringen, wurde aber für {paid} verkauft: Wer gehortet hat, kann Kasse machen',

  previewTitle: 'Vorschau: {name}',
  previewFrom:
    'Aus {origin, select, file {{name}} fileWithSheet {{name} mit {sheet}} preset {der Vorlage {name}} presetWithSheet {der Vorlage {name} mit {sheet}} rollback {dem Zurücksetzen auf Version {version, number, ::group-off}} import {einem Import von {name}} edit {einer Änderung an {name}} fetch {dem Laden der Bilder} other {dem Standardkatalog}}: **{counts}**.',
  untilApplied:
    'Nichts ändert sich, bis du auf Übernehmen drückst. Dann wird das Version {version, number, ::group-off}.',
  sectionTitle: '{title} ({count, number})',
  moreInFile: '…und {count, number} weitere, in der angehängten Datei',
  allInFile: 'In der angehängten Datei steht alles',
  fileCutShort: 'Der Rest passt nicht in eine Datei.',
  apply: 'Übernehmen',
  cancel: 'Abbrechen',
  noChange: 'Keine Änderung: Genau das hat der Shop schon, als Version {version, number, ::group-off}.',
  appliedTitle: 'Version {version, number, ::group-off} ist live',
  applied: '**{name}**: {counts}.',
  playersKeepAll: 'Spieler sehen es bei ihrer nächsten Aktion und behalten alles, was sie besitzen.',
  rollBack: 'Zurücksetzen',
  cancelled: 'Abgebrochen. Der Shop bleibt, wie er war.',
  alreadyApplied:
    'Diese Vorschau wurde schon übernommen. Um das rückgängig zu machen, setz auf die Version davor zurück.',

  export: 'Exportieren',
  exportTitle: 'Version {version, number, ::group-off} des Shops',
  exportedSheet:
    '**items.xlsx** und **items.csv** öffnet jede Tabellenkalkulation. Bearbeite eine davon und häng sie bei `/admin reseed` als `items` an.',
  exportedCatalog: '**catalog.yaml** ist der ganze Shop mit Boxen und Chancen. Häng die Datei als `file` an.',
  exportedArt: 'Bilder sind nicht dabei. Für den Shop samt Bildern drück auf **ZIP mit Bildern**.',
  exportZip: 'ZIP mit Bildern',
  zipTitle: 'Version {version, number, ::group-off} mit Bildern',
  zipHolds:
    'Es enthält den Katalog und {pictures, plural, =0 {keine Bilder} one {# Bild} other {# Bilder}}. Häng es auf einem beliebigen Server an `/admin import`, um den Shop zurückzuholen.',
  zipPart:
    'Das ist Teil {number, number} von {count, number}. Heb alle auf und häng jeden an, in beliebiger Reihenfolge.',
  nextPart: 'Nächster Teil',
  previewComesFirst: 'In beiden Fällen siehst du erst eine Vorschau.',

  versions: 'Versionen',
  versionsTitle: 'Versionen des Shops',
  version: 'Version {version, number, ::group-off}',
  liveVersion: '**Version {version, number, ::group-off}** (live)',
  versionFrom:
    '{catalog}, aus {origin, select, file {{name}} fileWithSheet {{name} mit {sheet}} preset {der Vorlage {name}} presetWithSheet {der Vorlage {name} mit {sheet}} rollback {dem Zurücksetzen auf Version {version, number, ::group-off}} import {einem Import von {name}} edit {einer Änderung an {name}} fetch {dem Laden der Bilder} other {dem Standardkatalog}}',
  firstCatalog: 'Der Katalog, mit dem der Server angefangen hat',
  commandLine: 'die Kommandozeile',
  pickRollback: 'Mit Vorschau zurücksetzen auf…',

  readingPictures: 'Bilder werden gelesen: {done, number} von {all, number}',
  storingPictures: 'Bilder werden gespeichert: {done, number} von {all, number}',
  fetchingTitle: 'Bilder werden geladen',
  fetching: '{done, number} von {all, number}',
  fetchingGoesOn:
    'Das läuft im Hintergrund, und der Shop bleibt offen. Die Bilder erscheinen zusammen, als neue Version.',
  fetchedTitle: 'Keine Bilder stehen aus',
  fetchedAll: 'Jedes Bild, das sich laden ließ, ist im Shop.',
  fetchesFailed:
    '{count, plural, one {# Adresse hat} other {# Adressen haben}} kein Bild geliefert, dort bleibt eine schlichte Karte:',
  refresh: 'Aktualisieren',
  fetchAgain: 'Noch mal versuchen',
  fetchPictures: 'Bilder laden',

  nothingChanged: 'Nichts hat sich geändert.',
  notZip: '{name} ist ein Archiv, das sich hier nicht öffnen lässt. Pack den Ordner stattdessen als ZIP.',
  zipTooLarge: '{name} ist größer als das Limit von {most, number} MiB. Teil es auf: Mehrere Importe ergänzen sich.',
  zipUnpacksTooLarge:
    '{name} ist entpackt größer als das Limit von {most, number} MiB. Teil es auf: Mehrere Importe ergänzen sich.',
  zipTooManyFiles:
    '{name} enthält mehr als die erlaubten {most, number} Dateien. Teil es auf: Mehrere Importe ergänzen sich.',
  zipDamaged: '{name} ist beschädigt, unvollständig oder kein ZIP. Pack den Ordner neu.',
  zippedDamaged: '{name} ist bei {inner} beschädigt. Pack den Ordner neu.',
  zipEncrypted: '{name} ist mit einem Passwort geschützt. Pack den Ordner ohne Passwort neu.',
  zipUnknownMethod:
    '{name} ist auf eine Art komprimiert, die sich hier nicht lesen lässt. Pack den Ordner mit der üblichen Methode Deflate neu.',
  zipNested:
    '{name} enthält ein weiteres Archiv, {inner}, und ein ZIP im ZIP wird nicht geöffnet. Importiere es einzeln.',
  zipEmpty: '{name} enthält keine Liste (CSV, TSV, XLSX oder JSON) und kein Bild (PNG, JPEG, WebP oder GIF).',
  zipSeveralLists: '{name} enthält mehr als eine Liste: {lists}. Lass eine drin und importiere die anderen einzeln.',
  zipWithoutCatalog: '{name} enthält keinen Katalog und ist also kein Export. Importiere es stattdessen.',

  errorsTitle: '{count, number} Fehler: Nichts hat sich geändert',
  mendErrors: 'Behebe {count, plural, one {ihn} other {sie}} und häng die Datei noch mal an.',
  cannotComeBack:
    'Diese Version lässt sich so nicht zurückholen. Wähle eine andere oder exportiere den Shop und bearbeite ihn.',
  fileTooLarge: '{name}: Die Datei ist größer als das Limit von {most, number} MiB',
  pace: 'Wer täglich spielt, sammelt bis Tag 1 etwa {day, number} von {collectable, plural, one {# Item} other {# Items}}, bis Tag 7 {week, number} und bis Tag 30 {month, number}.',
  paceAtLeast:
    'Wer täglich spielt, sammelt bis Tag 1 mindestens {day, number} von {collectable, plural, one {# Item} other {# Items}}, bis Tag 7 {week, number} und bis Tag 30 {month, number}.',
  twoCatalogs: 'Gib entweder `file` oder `preset` an, nicht beides. Eine Tabelle als `items` passt zu beidem.',
  downloadFailed: '**{name}** ließ sich nicht von Discord laden. Nichts hat sich geändert; häng die Datei noch mal an.',
  previewExpired:
    'Diese Vorschau ist abgelaufen oder wurde abgebrochen, und nichts hat sich geändert. Führe den Befehl für eine neue noch mal aus.',
  previewOvertaken:
    'Seit dieser Vorschau wurde eine andere Version übernommen, also hat sich nichts geändert. Führe den Befehl noch mal aus, um mit ihr zu vergleichen.',
  unknownVersion:
    'Version {version, number, ::group-off} gibt es nicht: Die neueste ist {latest, number, ::group-off}. Wähle eine aus der Liste.',
};
