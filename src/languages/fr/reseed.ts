import type { say } from '../../features/reseed/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const reseed: Translation<typeof say> = {
  reseedCommand: 'Changer de catalogue, après aperçu. Sans option : celui par défaut',
  fileOption: 'Catalogue entier en YAML ou JSON, ou ZIP exporté',
  itemsOption: 'Objets en CSV, TSV ou XLSX. Seul, met à jour le catalogue actuel',
  presetOption: 'Un modèle tout prêt',
  exportCommand: 'Télécharger le catalogue et ses objets',
  versionsCommand: 'Lister les versions du catalogue',
  rollbackCommand: 'Restaurer un ancien catalogue, après aperçu',
  versionOption: 'Son n° dans /admin versions',

  warnings: 'Avertissements',
  notes: 'Remarques',
  added: 'Ajouts',
  changed: 'Modifications',
  retired: 'Retraits',
  boxes: 'Coffres',
  counts:
    '{added, plural, one {# ajout} other {# ajouts}}, {changed, plural, one {# modification} other {# modifications}}, {retired, plural, one {# retrait} other {# retraits}}',
  entry:
    '{name} ({section, select, currencies {monnaie} rarities {rareté} boxes {coffre} packs {pack} deals {table de deal} upgrades {amélioration} pets {familier} sets {set} quests {quête} other {objet}})',
  about: '{entry} : {facts}',
  sellsFor: 'se revend {payout}',
  backFromRetirement: 'de retour dans la boutique',
  craftedFor: 'se fabrique pour {cost}',
  setOf: '{count, plural, one {# objet} other {# objets}}',
  setPays: 'rapporte {reward}',
  setConsumes: 'prend les objets',
  dropsFromNoBox: 'ne tombe dans aucun coffre',
  shopChanged: 'La boutique : {change}',
  reordered:
    'L’ordre des {section, select, currencies {monnaies} rarities {raretés} boxes {coffres} packs {packs} deals {tables de deal} upgrades {améliorations} pets {familiers} sets {sets} quests {quêtes} other {objets}}',
  keyChanged: '{key} a changé',
  fromTo: '{from} → {to}',
  notSold: 'pas en vente',
  noValue: 'rien',

  withArt: 'avec image',
  picturesStored:
    '{count, plural, one {Son image est maintenant stockée} other {Ses # images sont maintenant stockées}} sur ce serveur. Si l’export a d’autres parties, joins-les aussi une par une',

  willFetch:
    '{count, plural, one {# image sera téléchargée} other {# images seront téléchargées}} depuis {hosts}, en arrière-plan, une fois ceci appliqué',
  hostsToList:
    'L’affichage de {count, plural, one {# image} other {# images}} est laissé à Discord. Pour que les cartes soient dessinées avec, l’hébergeur du bot doit ajouter ceci à ART_HOSTS : {hosts}',
  filesSkipped:
    '{count, plural, one {# fichier a été ignoré} other {# fichiers ont été ignorés}}, n’étant ni une liste ni un PNG, JPEG, WebP ou GIF : {names}',
  namesGuessed:
    'Le ZIP n’indique pas l’alphabet de {count, plural, one {# nom} other {# noms}} : {names}. Si le résultat semble faux, compresse le dossier avec un programme qui écrit les noms en UTF-8',
  fetchFailed:
    '{address} : {fault, select, bytes {fichier trop lourd} pixels {trop de pixels} format {ce n’est pas un PNG, JPEG, WebP ou GIF} damaged {image endommagée} slow {trop lent} refused {le site n’a pas d’image à cette adresse, ou refuse de la donner} throttled {le site se dit trop sollicité} redirected {l’adresse mène hors de ART_HOSTS, ou tourne en rond} full {ce serveur n’a plus de place pour d’autres images} other {le site est injoignable}}',
  heldBy:
    '{entry} : {players, plural, =0 {personne n’en possède} one {# joueur en possède} other {# joueurs en possèdent}}',
  holders:
    '{players, plural, one {# joueur possède un élément retiré, et le gardera} other {# joueurs possèdent un élément retiré, et le garderont}}.',
  box: '{name} : {price}, revente moyenne {resale}',
  boxWithSameOdds: '{name} : {price}, revente moyenne {resale}, mêmes taux',
  shareOfPrice: '{resale} ({share, number, ::percent group-off})',
  boosterDraws:
    '{draws, plural, one {# tirage} other {# tirages}} dans {slots, plural, one {# slot} other {# slots}}, les chances étant des parts de l’ensemble',
  newFirst: 'nouveautés d’abord',
  boxBonus: 'bonus {bonus}',
  noExtras: 'un coffre simple',
  withPity: 'Avec la pity : {chances}',
  itemChances: 'Objets : {chances}',
  noPrize: 'Rien',
  missedKit:
    'Ceux qui ont déjà joué ne reçoivent pas de second kit de départ, ni donc ce qu’il donne en {money}. /admin grant peut compenser',
  nothingDrops:
    'Aucun coffre ne donne {count, plural, one {ce nouvel objet} other {ces # nouveaux objets}} : {items}. Un coffre avec odds prend tout objet qui a ses tags ; un coffre avec prizes ou thresholds doit le nommer, dans le fichier du catalogue',
  nothingDropsEdited:
    'Aucun coffre ne donne {items}. Un coffre prend un objet qui a ses tags et une rareté présente dans ses taux',
  craftedPastTerms:
    "La fabrication ignore le stock, la limite, les dates et le rôle qui encadrent la vente de {count, plural, one {cet objet} other {ces objets}} : {items}. Pour les faire respecter, mets 'craft' à false",
  changedMoney:
    'La monnaie {id} garde son ID : tout ce que les joueurs ont en {was} passe donc en {name}, aux nouveaux prix. Pour que tout le monde reparte de zéro, donne-lui un autre ID',
  closedMarket:
    'Tous les ordres en cours sur le marché prennent fin, et leurs auteurs retrouvent ce qui était réservé.',
  fewerSlots:
    'Les joueurs auront {slots, plural, one {# emplacement} other {# emplacements}}, et les objets retirés occupent toujours le leur. Ceux qui ont plus de sortes d’objets les gardent, mais devront libérer des emplacements avant d’en obtenir une autre par achat ou échange',
  boxWindfall:
    '{name} vaudra environ {resale}, mais a été en vente à {paid} : les joueurs qui ont fait des réserves peuvent en profiter',
  itemWindfall:
    '{name} se revendra {resale}, mais a été en vente à {paid} : les joueurs qui ont fait des réserves peuvent en profiter',

  previewTitle: 'Aperçu : {name}',
  previewFrom:
    'Depuis {origin, select, file {{name}} fileWithSheet {{name} avec {sheet}} preset {le modèle {name}} presetWithSheet {le modèle {name} avec {sheet}} rollback {une restauration de la version {version, number, ::group-off}} import {un import de {name}} edit {une modification de {name}} fetch {le téléchargement de ses images} other {le catalogue par défaut}} : **{counts}**.',
  untilApplied:
    'Rien ne change tant que tu n’appuies pas sur Appliquer, ce qui en fera la version {version, number, ::group-off}.',
  sectionTitle: '{title} ({count, number})',
  moreInFile: '…et {count, plural, one {# autre} other {# autres}}, dans le fichier joint',
  allInFile: 'Tout est dans le fichier joint',
  fileCutShort: 'Le reste ne tient pas dans un fichier.',
  apply: 'Appliquer',
  cancel: 'Annuler',
  noChange: 'Aucun changement : c’est déjà ce qu’a la boutique, en version {version, number, ::group-off}.',
  appliedTitle: 'La version {version, number, ::group-off} est en ligne',
  applied: '**{name}** : {counts}.',
  playersKeepAll: 'Les joueurs la verront à leur prochaine action, et gardent tout ce qu’ils possèdent.',
  rollBack: 'Restaurer la précédente',
  cancelled: 'Annulé. La boutique reste comme avant.',
  alreadyApplied: 'Cet aperçu a déjà été appliqué. Pour revenir en arrière, restaure la version précédente.',

  export: 'Exporter',
  exportTitle: 'Version {version, number, ::group-off} de la boutique',
  exportedSheet:
    '**items.xlsx** et **items.csv** s’ouvrent dans n’importe quel tableur. Modifie l’un des deux, et joins-le à `/admin reseed` dans `items`.',
  exportedCatalog: '**catalog.yaml** est toute la boutique, avec ses coffres et ses taux. Joins-le dans `file`.',
  exportedArt:
    'Ces fichiers ne contiennent pas d’images. Pour la boutique avec ses images, appuie sur **ZIP avec images**.',
  exportZip: 'ZIP avec images',
  zipTitle: 'Version {version, number, ::group-off} avec ses images',
  zipHolds:
    'Il contient le catalogue{pictures, plural, =0 {, sans image} one { et # image} other { et # images}}. Joins-le à `/admin import` sur n’importe quel serveur pour retrouver la boutique.',
  zipPart:
    'C’est la partie {number, number} sur {count, number}. Garde-les toutes, et joins-les une par une, dans n’importe quel ordre.',
  nextPart: 'Partie suivante',
  previewComesFirst: 'Dans les deux cas, tu vois d’abord un aperçu.',

  versions: 'Versions',
  versionsTitle: 'Versions de la boutique',
  version: 'Version {version, number, ::group-off}',
  liveVersion: '**Version {version, number, ::group-off}** (en ligne)',
  versionFrom:
    '{catalog}, depuis {origin, select, file {{name}} fileWithSheet {{name} avec {sheet}} preset {le modèle {name}} presetWithSheet {le modèle {name} avec {sheet}} rollback {une restauration de la version {version, number, ::group-off}} import {un import de {name}} edit {une modification de {name}} fetch {le téléchargement de ses images} other {le catalogue par défaut}}',
  firstCatalog: 'Le catalogue de départ du serveur',
  commandLine: 'la ligne de commande',
  pickRollback: 'Voir l’aperçu d’une restauration…',

  readingPictures: 'Lecture des images : {done, number} sur {all, number}',
  storingPictures: 'Stockage des images : {done, number} sur {all, number}',
  fetchingTitle: 'Téléchargement des images',
  fetching: '{done, number} sur {all, number}',
  fetchingGoesOn:
    'Cela continue en arrière-plan, et la boutique reste ouverte. Les images apparaîtront ensemble, dans une nouvelle version.',
  fetchedTitle: 'Aucune image en attente',
  fetchedAll: 'Toutes les images qui ont pu être téléchargées sont dans la boutique.',
  fetchesFailed:
    '{count, plural, one {# adresse n’a} other {# adresses n’ont}} donné aucune image, ce qui laisse une carte simple :',
  refresh: 'Actualiser',
  fetchAgain: 'Réessayer',
  fetchPictures: 'Télécharger les images',

  nothingChanged: 'Rien n’a changé.',
  notZip: '{name} est un type d’archive qui ne s’ouvre pas ici. Fais plutôt un ZIP du dossier.',
  zipTooLarge: '{name} dépasse la limite de {most, number} Mio. Découpe-le : les imports s’additionnent.',
  zipUnpacksTooLarge:
    'Décompressé, {name} dépasse la limite de {most, number} Mio. Découpe-le : les imports s’additionnent.',
  zipTooManyFiles: '{name} dépasse la limite de {most, number} fichiers. Découpe-le : les imports s’additionnent.',
  zipDamaged: '{name} est endommagé, tronqué, ou n’est pas un ZIP. Compresse de nouveau le dossier.',
  zippedDamaged: '{name} est endommagé là où il contient {inner}. Compresse de nouveau le dossier.',
  zipEncrypted: '{name} est protégé par un mot de passe. Compresse de nouveau le dossier, sans mot de passe.',
  zipUnknownMethod:
    '{name} est compressé d’une façon illisible ici. Compresse de nouveau le dossier avec la méthode habituelle, Deflate.',
  zipNested:
    '{name} contient une autre archive, {inner}, et un ZIP dans un ZIP n’est pas ouvert. Importe-la séparément.',
  zipEmpty: '{name} ne contient ni liste (CSV, TSV, XLSX ou JSON) ni image (PNG, JPEG, WebP ou GIF).',
  zipSeveralLists: '{name} contient plusieurs listes : {lists}. Gardes-en une, et importe les autres séparément.',
  zipWithoutCatalog: '{name} ne contient pas de catalogue, ce n’est donc pas un export. Importe-le plutôt.',

  errorsTitle: '{count, plural, one {# erreur} other {# erreurs}} : rien n’a changé',
  mendErrors: '{count, plural, one {Corrige-la} other {Corrige-les}}, puis joins de nouveau le fichier.',
  cannotComeBack:
    'Cette version ne peut pas être restaurée telle quelle. Choisis-en une autre, ou exporte la boutique et modifie-la.',
  fileTooLarge: '{name} : le fichier dépasse la limite de {most, number} Mio',
  pace: 'En jouant chaque jour, on collectionne environ {day, plural, one {# objet} other {# objets}} sur {collectable, number} au jour 1, {week, number} au jour 7 et {month, number} au jour 30.',
  paceAtLeast:
    'En jouant chaque jour, on collectionne au moins {day, plural, one {# objet} other {# objets}} sur {collectable, number} au jour 1, {week, number} au jour 7 et {month, number} au jour 30.',
  twoCatalogs:
    'Indique soit `file`, soit `preset`, pas les deux. Un tableau dans `items` peut accompagner l’un ou l’autre.',
  downloadFailed: 'Impossible de télécharger **{name}** depuis Discord. Rien n’a changé ; joins de nouveau ce fichier.',
  previewExpired:
    'Cet aperçu a expiré ou a été annulé, et rien n’a changé. Relance la commande pour en avoir un nouveau.',
  previewOvertaken:
    'Une autre version a été appliquée depuis cet aperçu, donc rien n’a changé. Relance la commande pour comparer avec elle.',
  unknownVersion:
    'Il n’y a pas de version {version, number, ::group-off} : la dernière est la {latest, number, ::group-off}. Choisis-en une dans la liste.',
};
