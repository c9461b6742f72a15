import type { say, sayOfFile } from '../../features/balances/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const balances: Translation<typeof say> = {
  command: 'Importa saldos desde un archivo',
  fileOption: 'Ids y cantidades, en CSV, TSV, XLSX o JSON',
  currencyOption: 'Por defecto, la primera',
  addOption: 'Suma a los saldos en vez de fijarlos',

  reading: 'Leyendo saldos: {done, number} de {all, number}',
  setTitle: '💰 ¿Fijar {count, plural, one {# saldo} other {# saldos}}?',
  addTitle: '💰 ¿Aumentar {count, plural, one {# saldo} other {# saldos}}?',
  total: 'El archivo suma **{total}** en total. Moneda: **{currency}**.',
  columns: 'Los miembros se toman de {id}, y las cantidades, de {amounts}.',
  playersSet:
    '{count, plural, one {# miembro ya ha jugado. Su saldo de {held} se reemplaza} other {# miembros ya han jugado. Sus saldos, {held} en total, se reemplazan}}.',
  playersAdded:
    '{count, plural, one {# miembro ya ha jugado, y conserva lo que tiene} other {# miembros ya han jugado, y conservan lo que tienen}}: {held}.',
  newcomers:
    '{count, plural, one {# miembro nunca ha jugado, y queda con la cantidad exacta del archivo. También recibe} other {# miembros nunca han jugado, y quedan con la cantidad exacta del archivo. También reciben}} el resto del kit inicial.',
  examples: 'Primeras filas',
  example: '{member}: {amount}',
  notes: 'Notas',
  nothingYet:
    'Nada cambia hasta que pulses Aplicar. Esta vista previa dura {hours, plural, one {# hora} other {# horas}}.',
  apply: 'Aplicar',
  cancel: 'Cancelar',
  discarded: 'Se descartó el archivo. No cambió ningún saldo.',

  applyingTitle: '💰 Importando saldos',
  undoingTitle: '↩️ Deshaciendo la importación',
  progress: '{done, number} de {all, number}',
  goesOn: 'Mientras tanto se puede jugar. Sigue hasta el final aunque cierres esto o el bot se reinicie.',
  refresh: 'Actualizar',
  appliedTitle: '✅ Saldos importados',
  wereSet: 'Se {count, plural, one {fijó # saldo} other {fijaron # saldos}}. Moneda: **{currency}**.',
  wereAdded: 'Se {count, plural, one {aumentó # saldo} other {aumentaron # saldos}}. Moneda: **{currency}**.',
  atLimit:
    '{count, plural, one {# saldo se quedó} other {# saldos se quedaron}} en el máximo que puede tener un miembro.',
  undoUntil: 'Puedes deshacer toda la importación hasta el {until}, aquí o desde `/admin audit`.',
  undo: 'Deshacer',
  undoTitle: '↩️ ¿Deshacer la importación de {count, plural, one {# saldo} other {# saldos}}?',
  undoEffect:
    'Cada miembro devuelve lo que la importación le sumó, o recupera lo que le quitó. Conserva lo que haya ganado o comprado desde entonces, y quien ya gastó el dinero se queda en 0.',
  confirm: 'Confirmar',
  back: 'Volver',
  undoneTitle: '↩️ Importación deshecha',
  wereUndone: 'Se deshizo la importación de {count, plural, one {# saldo} other {# saldos}}. Moneda: **{currency}**.',
  fellShort:
    '{count, plural, one {# saldo no se pudo revertir del todo, y se quedó} other {# saldos no se pudieron revertir del todo, y se quedaron}} en 0 o en el máximo que puede tener un miembro.',

  errorsTitle: 'El archivo tiene {count, plural, one {# error} other {# errores}}',
  firstErrors: 'Solo se muestran los primeros {count, number}.',
  mend: 'No cambió ningún saldo. Corrige el archivo y usa `/admin balances` de nuevo.',
  gone: 'Esa importación expiró o se descartó. Usa `/admin balances` para hacer otra.',
  underWay: 'Hay otra importación de saldos en curso. Vuelve a pulsar cuando termine.',
  showProgress: 'Ver progreso',
  currencyGone: 'La tienda ya no tiene esa moneda, así que no cambió ningún saldo. Usa `/admin balances` de nuevo.',

  importSummary: 'Saldo importado: {before} → {after}',
  undoSummary: 'Importación deshecha: {before} → {after}',
  importsInStats: 'Saldos importados',
  undosInStats: 'Importaciones deshechas',
};

export const balancesFile: Translation<typeof sayOfFile> = {
  noHeadings: "la lista no tiene encabezados; pon encima una fila como 'user id,total'",
  noIdColumn:
    "ninguna columna tiene ids de usuario, que son números de 17 a 20 dígitos; los nombres no sirven, así que añade una columna 'user id'",
  severalIdColumns: "{headings} tienen ids; ponle el encabezado 'user id' solo a la columna de los miembros",
  noAmountColumn: "ninguna columna tiene cantidades; añade una con el encabezado 'total'",
  severalAmountColumns: "{headings} podrían ser el saldo; ponle el encabezado 'total' solo a la columna correcta",
  otherWorksheets:
    'solo se lee la primera hoja con ids de usuario, y se {count, plural, one {omite # más} other {omiten # más}}',

  noId: 'no tiene id de usuario; ponle uno o borra la fila',
  notAnId: '{typed} no es un id de usuario, que es un número de 17 a 20 dígitos',
  roundedId:
    'una hoja de cálculo redondeó el id {typed}; adjunta la exportación sin abrirla, o impórtala en la hoja con la columna de ids en formato Texto',
  allRounded:
    'el id {id} termina en ceros como todos los demás, así que están redondeados; adjunta la exportación sin abrirla, o guarda los ids como texto',
  repeatedId: 'tiene el mismo id que la fila {row, number, ::group-off}, {id}; quita una o súmalas',
  noAmount: 'no tiene cantidad; escribe 0 o borra la fila',
  notAnAmount: '{typed} no es una cantidad, como 1200',
  wrongSign: '{typed} tiene {sign}, que no es el símbolo de {currency}; escribe solo el número, sin abreviar',
  tooPrecise: '{typed} tiene más decimales que {currency}, que tiene {decimals, number}; redondéalo',
  tooLarge: '{typed} es más de lo que puede tener un miembro',
  negative: 'la cantidad es negativa, y cuenta como 0',
};
