import type { say } from '../../features/reseed/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const reseed: Translation<typeof say> = {
  reseedCommand: 'Revisa y aplica un catálogo. Sin opciones: el predeterminado',
  fileOption: 'Catálogo entero en YAML o JSON, o ZIP exportado',
  itemsOption: 'Hoja CSV, TSV o XLSX de objetos. Sola, actualiza el catálogo',
  presetOption: 'Un catálogo ya hecho',
  exportCommand: 'Descarga el catálogo y su hoja de objetos',
  versionsCommand: 'Mira todas las versiones del catálogo',
  rollbackCommand: 'Revisa y restaura un catálogo anterior',
  versionOption: 'Su número en /admin versions',
  warnings: 'Advertencias',
  notes: 'Notas',
  added: 'Añadidos',
  changed: 'Cambiados',
  retired: 'Retirados',
  boxes: 'Cajas',
  counts:
    '{added, plural, one {# añadido} other {# añadidos}}, {changed, plural, one {# cambiado} other {# cambiados}}, {retired, plural, one {# retirado} other {# retirados}}',
  entry:
    '{name} ({section, select, currencies {moneda} rarities {rareza} boxes {caja} packs {paquete} deals {mesa} upgrades {mejora} pets {mascota} sets {set} quests {misión} other {objeto}})',
  about: '{entry}: {facts}',
  sellsFor: 'se vende por {payout}',
  backFromRetirement: 'vuelve a la tienda',
  craftedFor: 'se fabrica por {cost}',
  setOf: '{count, plural, one {# objeto} other {# objetos}}',
  setPays: 'da {reward}',
  setConsumes: 'consume los objetos',
  dropsFromNoBox: 'no sale en ninguna caja',
  shopChanged: 'La tienda: {change}',
  reordered:
    'El orden de {section, select, currencies {las monedas} rarities {las rarezas} boxes {las cajas} packs {los paquetes} deals {las mesas} upgrades {las mejoras} pets {las mascotas} sets {los sets} quests {las misiones} other {los objetos}}',
  keyChanged: 'cambió {key}',
  fromTo: '{from} → {to}',
  notSold: 'no se vende',
  noValue: 'nada',

  withArt: 'con imagen',
  picturesStored:
    '{count, plural, one {Su imagen ya está guardada} other {Sus # imágenes ya están guardadas}} en este servidor. Si la exportación tiene más partes, adjunta también cada una',

  willFetch:
    'Al aplicar esto se {count, plural, one {descargará # imagen} other {descargarán # imágenes}} de {hosts}, en segundo plano',
  hostsToList:
    'Discord se encargará de mostrar {count, plural, one {# imagen} other {# imágenes}}. Para dibujar cartas con esas imágenes, quien aloja el bot debe añadir esto a ART_HOSTS: {hosts}',
  filesSkipped:
    'Se {count, plural, one {omitió # archivo que no es} other {omitieron # archivos que no son}} ni lista ni PNG, JPEG, WebP o GIF: {names}',
  namesGuessed:
    'El ZIP no indica en qué alfabeto {count, plural, one {está # nombre} other {están # nombres}}: {names}. Si se ve mal, comprime la carpeta con un programa que escriba los nombres en UTF-8',
  fetchFailed:
    '{address}: {fault, select, bytes {archivo demasiado grande} pixels {demasiados píxeles} format {no es PNG, JPEG, WebP ni GIF} damaged {imagen dañada} slow {demasiado lento} refused {el sitio no tiene esa imagen, o no la entrega} throttled {el sitio dice que recibe demasiadas solicitudes} redirected {redirige fuera de ART_HOSTS, o en círculo} full {en este servidor no caben más ilustraciones} other {no se puede conectar con el sitio}}',
  heldBy: '{entry}: {players, plural, =0 {nadie lo tiene} one {en manos de # jugador} other {en manos de # jugadores}}',
  holders:
    '{players, plural, one {# jugador tiene algo retirado, y lo conservará} other {# jugadores tienen algo retirado, y lo conservarán}}.',
  box: '{name}: {price}, reventa esperada {resale}',
  boxWithSameOdds: '{name}: {price}, reventa esperada {resale}, mismas probabilidades',
  shareOfPrice: '{resale} ({share, number, ::percent group-off})',
  boosterDraws:
    '{draws, plural, one {# tirada} other {# tiradas}} en {slots, plural, one {# ranura} other {# ranuras}}, con las probabilidades sobre el total',
  newFirst: 'primero lo nuevo',
  boxBonus: 'extra: {bonus}',
  noExtras: 'una caja normal',
  withPity: 'Con pity: {chances}',
  itemChances: 'Objetos: {chances}',
  noPrize: 'Nada',
  missedKit:
    'Quien ya haya jugado no recibe un segundo kit inicial, así que se queda sin {money}. Puedes compensarlo con /admin grant',
  nothingDrops:
    'Ninguna caja da {count, plural, one {este objeto nuevo} other {estos # objetos nuevos}}: {items}. Una caja con probabilidades incluye todo objeto que tenga sus etiquetas; una con premios o umbrales debe nombrarlo en el archivo del catálogo',
  nothingDropsEdited:
    'Ninguna caja da {items}. Una caja incluye un objeto si este tiene sus etiquetas y una rareza que esté en sus probabilidades',
  craftedPastTerms:
    "La fabricación ignora el stock, el límite, las fechas y el rol con que se {count, plural, one {vende} other {venden}} {items}. Para que se respeten, pon 'craft' en false",
  changedMoney:
    'La moneda {id} conserva su id, así que todo lo que los jugadores tienen en {was} pasa a ser {name}, con los precios nuevos. Para que todos empiecen de cero, ponle otro id',
  closedMarket: 'Todas las órdenes abiertas del mercado finalizan, y sus dueños recuperan lo reservado.',
  fewerSlots:
    'Los jugadores tendrán {slots, plural, one {# espacio} other {# espacios}}, y los objetos retirados siguen ocupando el suyo. Quien tenga más tipos de objetos los conserva, pero deberá liberar espacios antes de comprar o recibir otro en un intercambio',
  boxWindfall:
    '{name} valdrá cerca de {resale}, pero se ha vendido por {paid}: quien haya acumulado puede sacar provecho',
  itemWindfall:
    '{name} se revenderá por {resale}, pero se ha vendido por {paid}: quien haya acumulado puede sacar provecho',

  previewTitle: 'Vista previa: {name}',
  previewFrom:
    'A partir {origin, select, file {de {name}} fileWithSheet {de {name} con {sheet}} preset {de la plantilla {name}} presetWithSheet {de la plantilla {name} con {sheet}} rollback {de la versión {version, number, ::group-off} restaurada} import {de una importación de {name}} edit {de una edición de {name}} fetch {de la descarga de sus imágenes} other {del catálogo predeterminado}}: **{counts}**.',
  untilApplied: 'Nada cambia hasta que pulses Aplicar, y entonces esta será la versión {version, number, ::group-off}.',
  sectionTitle: '{title} ({count, number})',
  moreInFile: '…y {count, number} más, en el archivo adjunto',
  allInFile: 'Todo está en el archivo adjunto',
  fileCutShort: 'El resto no cabe en un archivo.',
  apply: 'Aplicar',
  cancel: 'Cancelar',
  noChange: 'Sin cambios: eso es lo que ya tiene la tienda, como versión {version, number, ::group-off}.',
  appliedTitle: 'La versión {version, number, ::group-off} ya está activa',
  applied: '**{name}**: {counts}.',
  playersKeepAll: 'Los jugadores la verán en su próxima acción, y conservan todo lo que tienen.',
  rollBack: 'Restaurar',
  cancelled: 'Cancelado. La tienda sigue como estaba.',
  alreadyApplied: 'Esa vista previa ya se aplicó. Para deshacerla, restaura la versión anterior.',

  export: 'Exportar',
  exportTitle: 'Versión {version, number, ::group-off} de la tienda',
  exportedSheet:
    '**items.xlsx** e **items.csv** se abren en cualquier hoja de cálculo. Edita uno de los dos y adjúntalo a `/admin reseed` como `items`.',
  exportedCatalog: '**catalog.yaml** es toda la tienda, con sus cajas y probabilidades. Adjúntalo como `file`.',
  exportedArt: 'No incluyen imágenes. Para obtener la tienda con sus ilustraciones, pulsa **ZIP con imágenes**.',
  exportZip: 'ZIP con imágenes',
  zipTitle: 'Versión {version, number, ::group-off} con sus ilustraciones',
  zipHolds:
    'Contiene el catálogo{pictures, plural, =0 {, sin imágenes} one { y # imagen} other { y # imágenes}}. Adjúntalo a `/admin import` en cualquier servidor para recuperar la tienda.',
  zipPart:
    'Esta es la parte {number, number} de {count, number}. Guárdalas todas y adjunta cada una, en cualquier orden.',
  nextPart: 'Siguiente parte',
  previewComesFirst: 'En ambos casos verás primero una vista previa.',

  versions: 'Versiones',
  versionsTitle: 'Versiones de la tienda',
  version: 'Versión {version, number, ::group-off}',
  liveVersion: '**Versión {version, number, ::group-off}** (activa)',
  versionFrom:
    '{catalog}, a partir {origin, select, file {de {name}} fileWithSheet {de {name} con {sheet}} preset {de la plantilla {name}} presetWithSheet {de la plantilla {name} con {sheet}} rollback {de la versión {version, number, ::group-off} restaurada} import {de una importación de {name}} edit {de una edición de {name}} fetch {de la descarga de sus imágenes} other {del catálogo predeterminado}}',
  firstCatalog: 'El catálogo con el que empezó el servidor',
  commandLine: 'la línea de comandos',
  pickRollback: 'Vista previa para restaurar…',

  readingPictures: 'Leyendo imágenes: {done, number} de {all, number}',
  storingPictures: 'Guardando imágenes: {done, number} de {all, number}',
  fetchingTitle: 'Descargando imágenes',
  fetching: '{done, number} de {all, number}',
  fetchingGoesOn:
    'Esto sigue en segundo plano, con la tienda abierta. Las imágenes aparecerán todas juntas, como una versión nueva.',
  fetchedTitle: 'No hay imágenes pendientes',
  fetchedAll: 'Todas las imágenes que se pudieron descargar están en la tienda.',
  fetchesFailed:
    '{count, plural, one {# dirección no dio ninguna imagen, y su carta queda} other {# direcciones no dieron ninguna imagen, y sus cartas quedan}} sin ilustración:',
  refresh: 'Actualizar',
  fetchAgain: 'Reintentar',
  fetchPictures: 'Descargar imágenes',

  nothingChanged: 'No cambió nada.',
  notZip: '{name} es un tipo de archivo comprimido que no se puede abrir aquí. Haz un ZIP de la carpeta.',
  zipTooLarge: '{name} supera el límite de {most, number} MiB. Divídelo: las importaciones se suman.',
  zipUnpacksTooLarge:
    'Descomprimido, {name} supera el límite de {most, number} MiB. Divídelo: las importaciones se suman.',
  zipTooManyFiles: '{name} supera el límite de {most, number} archivos. Divídelo: las importaciones se suman.',
  zipDamaged: '{name} está dañado, está incompleto o no es un ZIP. Comprime la carpeta de nuevo.',
  zippedDamaged: '{name} está dañado en la parte que contiene {inner}. Comprime la carpeta de nuevo.',
  zipEncrypted: '{name} está protegido con contraseña. Comprime la carpeta de nuevo sin ella.',
  zipUnknownMethod:
    '{name} está comprimido de una forma que no se puede leer aquí. Comprime la carpeta de nuevo con el método habitual, Deflate.',
  zipNested:
    '{name} contiene otro archivo comprimido, {inner}, y un ZIP dentro de otro no se abre. Impórtalo por separado.',
  zipEmpty: '{name} no contiene ninguna lista (CSV, TSV, XLSX o JSON) ni ninguna imagen (PNG, JPEG, WebP o GIF).',
  zipSeveralLists: '{name} contiene más de una lista: {lists}. Deja una, e importa las demás por separado.',
  zipWithoutCatalog: '{name} no contiene ningún catálogo, así que no es una exportación. Mejor impórtalo.',

  errorsTitle: '{count, plural, one {# error} other {# errores}}: no cambió nada',
  mendErrors: '{count, plural, one {Corrígelo} other {Corrígelos}} y adjunta el archivo de nuevo.',
  cannotComeBack: 'Esa versión no se puede restaurar tal como está. Elige otra, o exporta la tienda y edítala.',
  fileTooLarge: '{name}: el archivo supera el límite de {most, number} MiB',
  pace: 'Quien juega a diario colecciona cerca de {day, number} de {collectable, plural, one {# objeto} other {# objetos}} el día 1, llega a {week, number} el día 7 y a {month, number} el día 30.',
  paceAtLeast:
    'Quien juega a diario colecciona al menos {day, number} de {collectable, plural, one {# objeto} other {# objetos}} el día 1, llega a {week, number} el día 7 y a {month, number} el día 30.',
  twoCatalogs: 'Indica `file` o `preset`, pero no ambos. Una hoja en `items` puede ir con cualquiera de los dos.',
  downloadFailed: 'No se pudo descargar **{name}** de Discord. No cambió nada; adjúntalo de nuevo.',
  previewExpired: 'Esa vista previa expiró o se canceló, y no cambió nada. Usa el comando de nuevo para obtener otra.',
  previewOvertaken:
    'Se aplicó otra versión después de esa vista previa, así que no cambió nada. Usa el comando de nuevo para comparar con ella.',
  unknownVersion:
    'No existe la versión {version, number, ::group-off}: la última es la {latest, number, ::group-off}. Elige una de la lista.',
};
