import type { say } from '../../catalog/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const catalog: Translation<typeof say> = {
  onLine: 'línea {line, number, ::group-off}: {problem}',
  atPlace: '{place}: {problem}',
  sameSlip: 'el mismo error en {count, number} lugares, por ejemplo:\n{examples}',
  wholeCatalog: 'el catálogo',

  tooLarge: '{file, select, catalog {el catálogo} sheet {la hoja} other {el archivo}} supera el límite de 10 MiB',
  workbook:
    '{file, select, catalog {el catálogo} other {la hoja}} es un libro de cálculo o un archivo comprimido, no un archivo de texto. Guarda una copia como CSV.',
  notUtf8: '{file, select, catalog {el catálogo} other {la hoja}} no es texto UTF-8.',
  savingACatalog: 'En tu editor, elige Guardar como, con la codificación UTF-8',
  savingASheet:
    'En Excel, elige Archivo > Guardar como > CSV UTF-8; en Hojas de cálculo de Google, Archivo > Descargar > Valores separados por comas',
  notACatalog: "esto no es un catálogo, que empieza con 'format: 1'. Una hoja de objetos va en 'items'",
  outgrowsExport: 'escrito por completo, el catálogo supera el límite de 10 MiB',
  tooManyEntries: 'tiene {count, plural, one {# elemento} other {# elementos}}, y el límite es {limit, number}',
  tooManyErrors: 'tiene demasiados errores para mostrarlos; revisa su lista más larga',

  missing: 'falta',
  noValue: 'no tiene valor; ponle uno o quita la clave',
  commentedOut: 'no tiene valor, porque # inicia un comentario; pon el valor entre comillas, como "#3b82f6"',
  readAsTruth: 'se leyó como {value}; ponlo entre comillas si es texto',
  notText: 'debe ser texto o un número',
  notTruth: 'debe ser true o false',
  notList: 'debe ser una lista',
  notKeyed: 'debe tener claves con valores',
  notOneOf: 'debe ser uno de estos: {values}',
  pastLimit: 'supera el límite de {limit, number}',
  tooFew: 'necesita al menos {least, number}',
  notValid: 'no es un valor válido',
  standsAlone: '{key} aparece sin valor; si es parte del texto anterior a la coma, pon ese texto entre comillas',
  unknownKey: 'no se conoce la clave {typed}',

  empty: 'está en blanco',
  tooLong:
    'tiene más de {most, plural, one {{most, number, ::group-off} carácter} other {{most, number, ::group-off} caracteres}}',
  controlCharacter: 'contiene un carácter de control',
  notOneLine: 'debe ocupar una sola línea',
  notId: '{typed} solo puede tener minúsculas de la a a la z, dígitos y guiones',
  tryId: 'prueba con {id}',
  notAddress: 'debe ser una dirección http o https',
  doubtfulHost:
    'es probable que Discord rechace una imagen de {host} y no muestre ninguna; usa un dominio público sin guion bajo en el nombre',
  notArt:
    'debe tener los 64 caracteres que una importación escribió para una imagen; añade imágenes con /admin import, o pon una dirección en image',
  notColor: 'debe ser un color entre comillas, como "#3b82f6"',
  notRole: 'debe ser el id de un rol de Discord: de 17 a 20 dígitos',
  notInstant: 'debe ser una fecha con hora, como 2027-01-31T18:00:00Z',
  notEmoji: 'debe ser un solo emoji, como 🎁 o <:name:123456789012345678>, y no su nombre',
  hasComma: '{typed} tiene una coma; escribe los decimales con punto, como 1.50, y los miles sin separador, como 1200',
  notDecimal: 'debe ser un número igual o mayor que cero, como 7.99, y no {typed}',
  notSigned: 'debe ser un número, como 12 o -0.5, y no {typed}',
  notWhole: 'debe ser un número entero de {least, number} a {most, number}, y no {typed}',
  leaveOutSign: 'quita el signo',
  notPositive: 'debe ser mayor que 0',
  notPercent: 'debe ser un porcentaje de 0 a 100',
  notBelow: 'debe ser menor que {limit, number}',
  notAtMost: 'debe ser como máximo {limit, number}',
  notPrice: 'debe ser un lote como {example}, o una lista de hasta {most, number}',
  notBundleOrOff: 'debe ser un lote como {example}, o false',
  unknownFormat: 'debe ser 1, el único formato que lee esta versión',

  unknownId: 'no se conoce {kind, select, item {el objeto} currency {la moneda} box {la caja} other {el id}} {typed}',
  unknownRarity: 'no se conoce la rareza {typed}',
  didYouMean: '¿quisiste decir {meant}?',
  idTaken: '{id} ya se usa en {section}',
  wrongKind:
    '{id} es {kind, select, currency {una moneda} box {una caja} upgrade {una mejora} pet {una mascota} other {un objeto}}, no {wanted, select, currency {una moneda} box {una caja} other {un objeto}}',
  untradableMarketCurrency:
    '{id} tiene tradable: false, así que los jugadores no pueden pagarse con ella. Elige otra moneda',
  kindChanged:
    '{id} ha sido {was, select, currency {una moneda} box {una caja} upgrade {una mejora} pet {una mascota} other {un objeto}} en este servidor, y no puede pasar a ser {kind, select, currency {una moneda} box {una caja} upgrade {una mejora} pet {una mascota} other {un objeto}}; ponle otro id',
  decimalsChanged:
    '{id} ha tenido {decimals, plural, one {# decimal} other {# decimales}} en este servidor, y con otro número cambiarían los saldos; deja {decimals, number} o ponle otro id',
  amountNotANumber: '{amount} no es un número',
  amountTooPrecise: '{amount} tiene más decimales que {id}, que tiene {decimals, number}',
  amountTooLarge: '{amount} supera el límite de 10^15 unidades mínimas',

  endsTooSoon: "debe ser posterior a 'from'",
  nothingToRestock: "necesita un 'stock' o un 'limit' que renovar",
  useDoesNothing: "necesita 'give', 'role' o 'perks'",
  needsHours: "necesita 'hours': cuánto duran sus ventajas",
  emptySet: 'ningún objeto tiene la etiqueta {typed}',
  consumesForNothing: "necesita un 'reward' que dar a cambio de los objetos",

  needsOneTable: "necesita solo uno de estos: 'odds', 'prizes', 'thresholds' o 'contents'",
  needsContents: "requiere que la caja tenga 'contents'",
  needsSlotWithOdds: "necesita una ranura con 'odds'",
  belongsInSlot: "va en una ranura, porque la caja tiene 'contents'",
  slotNeedsOneTable: "necesita 'odds' o 'prizes', pero no ambos",
  slotNeedsOdds: "requiere que la ranura tenga 'odds'",
  specialCountsNothing: 'no puede ir en una caja especial, que no tiene pity ni mueve ningún contador',
  tooManyDraws: 'tiene {draws, number} tiradas en total, y el límite es {limit, number}',
  tooManyPrizes:
    "tiene ranuras que, entre todas, superan el límite de {limit, number} premios; une las ranuras iguales con un 'draws' mayor, o acótalas con etiquetas",
  groupTwiceInBox:
    'comparte el grupo {group} con otra ranura de esta caja; une las dos ranuras, o dale a cada una su propio grupo',
  needsOdds: "requiere que la caja tenga 'odds'",
  needsPrice: "necesita un 'price'",
  needsWeight: 'necesita un peso mayor que 0',
  emptyRarity:
    'da {given, select, pity {pity} other {peso}} a la rareza {rarity}, que no tiene objetos que puedan salir',
  emptyTaggedRarity:
    'da {given, select, pity {pity} other {peso}} a la rareza {rarity}, que no tiene objetos etiquetados con {tags} que puedan salir',
  mayDropNothing:
    "no da nada en el {share, number, percent} de las tiradas; sube un valor a 100, o pon 'allowEmpty: true'",
  containsItself: 'se contiene a sí misma: {circle}',
  nestedBoxes: 'tiene cajas dentro de cajas por encima del límite de {limit, number} niveles',

  secondRule: '{rarity} ya tiene una regla; una misma regla puede ser hard y soft',
  needsSoftFrom: "necesita un 'softFrom'",
  needsHardOrSoft: "necesita 'hard', o 'softFrom' y 'softStep'",
  needsSoftStep: "necesita un 'softStep' mayor que 0",
  softAfterHard: "no puede ser posterior a 'hard'",
  featuredWithoutWeight: '{id} no puede salir nunca: su peso es 0',
  featuredOutsideOdds: '{id} no puede salir nunca: la caja no da peso a {rarity}',
  nothingOnMiss: 'debe ser 100, porque al fallar no puede salir ningún otro objeto de rareza {rarity}',
  differsInGroup: 'debe ser igual que en {box}, que comparte el grupo de pity {group}',
  tooManyCounters:
    "tiene demasiadas combinaciones de contadores para calcular probabilidades exactas, más del límite de {limit, number} por {limited, select, box {caja} other {catálogo}}; usa menos reglas o un 'hard' más bajo",

  listedTwice: "está dos veces en la lista; une el 'give' de ambos elementos",
  tooManyDailies: 'debe ser como máximo {most, number}, porque la recompensa diaria se reclama una vez al día',
  notQuestTarget:
    '{wanted, select, nothing {no se puede usar en una misión de reclamar la recompensa diaria} open {{typed} no es una caja ni una rareza} buy {{typed} no es una rareza ni algo que se pueda comprar} item {{typed} no es un objeto ni una rareza} deal {{typed} no es una mesa de Trato o no trato} other {{typed} no es una rareza ni algo que un jugador pueda tener}}',

  twoBankers: "admite 'divisor' o 'percents', pero no ambos",
  wrongRounds:
    'deben dejar dos maletines: abren {opened, number} de {cases, number}, y deberían abrir {wanted, number}',
  tooFewPercents: 'tiene muy pocos elementos: {count, number}, y necesita uno por ronda, es decir, {rounds, number}',
  offerTooLarge: 'podría ofrecer más que el límite de 10^15 unidades mínimas',
};
