import type { say } from '../../features/trade/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const trade: Translation<typeof say> = {
  command: 'Ofrece a otro jugador un intercambio o un regalo',
  userOption: 'Con quién',
  giveOption: 'Lo que das (luego puedes añadir más)',
  giveAmountOption: 'Cantidad que das, como 3 o 7.99',
  getOption: 'Lo que pides (omítelo si es un regalo)',
  getAmountOption: 'Cantidad que pides',
  theyHave: 'tiene {count, number}',

  offers: '🤝 {maker} le ofrece un intercambio a {invited}.',
  sideHeading: '{giver} {standing, select, open {**da**} settled {**dio**} other {**habría dado**}}',
  emptySide: '*Nada*',
  resale:
    'Valor de reventa: **{value}**{unpriced, plural, =0 {} one {, y # cosa que la tienda no compra} other {, y # cosas que la tienda no compra}}',
  noResale:
    'Valor de reventa: **ninguno**{unpriced, plural, =0 {} one {, y # cosa que la tienda no compra} other {, y # cosas que la tienda no compra}}',
  gift: '🎁 Un regalo: {giver} no recibe nada a cambio.',
  lopsided: '⚖️ Desigual: {giver} da al menos el doble en valor de reventa.',
  fillIn: 'Cualquiera de los dos puede completar ambos lados aquí abajo.',
  proposed: '✅ {proposer} aceptó. Esperando a {partner}.',
  changed: '✅ {proposer} **cambió la oferta** y la acepta. Esperando a {partner}.',
  terms: 'Revisión {revision, number, ::group-off} · No se reserva nada · Expira {when}',
  settled: '✅ **Intercambio completado.**',
  declined: '{invited} rechazó la oferta. Nada cambió de manos.',
  withdrawn: '{maker} retiró la oferta. Nada cambió de manos.',
  expired: 'La oferta expiró. Nada cambió de manos.',
  forgotten: 'Esta oferta ya terminó. Si se aceptó, está en /history.',

  addToOffered: 'Añadir a lo que se ofrece…',
  addToAsked: 'Añadir a lo que se pide…',
  held: 'tiene {count, number}',
  typeAName: 'Escribir un nombre…',
  removeLine: 'Quitar una línea…',
  accept: 'Aceptar',
  decline: 'Rechazar',
  formTitle: 'Añadir al intercambio',
  nameLabel: 'Objeto, caja, mascota o moneda',
  namePlaceholder: 'Su nombre completo o su id',
  amountLabel: 'Cantidad total en este lado',
  amountPlaceholder: 'Como 3, o 7.99 si es dinero',

  listTitle: '🤝 Intercambios',
  intro:
    'Intercambia o regala objetos, cajas, mascotas y dinero. La oferta se publica en el canal, y ambas partes pueden cambiarla.',
  introWhenOff: 'Un admin desactivó los intercambios en este servidor.',
  noOffers: 'No tienes ofertas abiertas.',
  nothingYet: 'Nada todavía',
  swap: '{give} por {get}',
  listed: '**{number, number, ::group-off}.** Con {partner}: {terms}',
  choice: '{number, number, ::group-off}. {terms}',
  yourTurn: 'Te toca · expira {when}',
  theirTurn: 'Le toca · expira {when}',
  tradeWith: 'Intercambiar con…',
  pickOffer: 'Volver a publicar una oferta…',

  gotGiftSummary: 'Intercambio: recibiste {got} de regalo',
  gaveGiftSummary: 'Intercambio: regalaste {gave}',
  swapSummary: 'Intercambio: diste {gave} por {got}',
  pastTrade: '🤝 Intercambio #{number, number, ::group-off}, con {partner}',
  youGave: '**Diste**',
  youGot: '**Recibiste**',

  tradingOff: 'Los intercambios están desactivados en este servidor. Un admin puede activarlos con /admin settings.',
  notAPartner:
    '{why, select, self {No puedes intercambiar contigo. Elige a otro jugador.} bot {Los bots no intercambian. Elige a una persona.} other {Esa persona no es miembro de este servidor. Elige a alguien que lo sea.}}',
  daysNeeded: 'Para intercambiar aquí hay que llevar {days, plural, one {# día} other {# días}} en el servidor.',
  canTradeLater: '{whose, select, own {Podrás} other {{player} podrá}} intercambiar {when}. Prueba de nuevo entonces.',
  mustJoin: '{whose, select, own {Primero debes unirte.} other {{player} debe unirse primero.}}',
  untradable: 'Aquí no es posible intercambiar {thing}. Quita eso de la oferta.',
  untradableUpgrade: '{thing} es una mejora, y las mejoras no se pueden intercambiar. Quítala de la oferta.',
  amountAlone: '`{amountOption}` necesita `{option}` para saber de qué. Prueba de nuevo con ambas opciones.',
  amountNeeded: '¿Qué cantidad de {thing}? Prueba de nuevo con `{amountOption}`.',
  tooManyOffers:
    'Hiciste {most, plural, one {# oferta que sigue abierta} other {# ofertas que siguen abiertas}}, el máximo permitido. Primero rechaza una.',
  tooManyLines:
    'Cada lado admite como máximo {most, plural, one {# línea} other {# líneas}}. Quita una, o haz otra oferta.',
  alreadyInvited: 'Ya tienes abierta una oferta vacía con {partner}. Completa esa.',
  alreadyOffered: 'Ya le hiciste esa oferta a {partner}, y sigue abierta.',
  postAgain: 'Publicar de nuevo',
  notYourOffer: 'Esa oferta es entre otros dos jugadores. Haz la tuya con /trade.',
  blankOffer: 'La oferta está vacía. Primero añade algo a uno de los lados.',
  awaitsPartner: 'Al proponerla, ya la aceptaste. Espera a {partner}, o pulsa Rechazar para anularla.',

  youLack: 'Tu lado no se puede cumplir: no tienes **{goods}**. Cambia esa línea, o prueba de nuevo cuando lo tengas.',
  theyLack:
    'El lado de {player} no se puede cumplir: no tiene **{goods}**. Cambia esa línea, o prueba de nuevo cuando lo tenga.',
  youLocked:
    'Tu lado no se puede cumplir: bloqueaste {thing}. Quita esa línea, o prueba de nuevo tras quitar el bloqueo en /inventory.',
  theyLocked:
    'El lado de {player} no se puede cumplir: bloqueó {thing}. Quita esa línea, o prueba de nuevo cuando quite el bloqueo en /inventory.',
  youOwnOne: 'Tu lado no se puede cumplir: ya tienes {thing}, y nadie puede tener dos. Quita esa línea.',
  theyOwnOne: 'El lado de {player} no se puede cumplir: ya tiene {thing}, y nadie puede tener dos. Quita esa línea.',
  youAreFull:
    'Tu lado no se puede cumplir: tu cantidad de {thing} superaría el límite de 10^15 por jugador. Reduce esa línea.',
  theyAreFull:
    'El lado de {player} no se puede cumplir: su cantidad de {thing} superaría el límite de 10^15 por jugador. Reduce esa línea.',
  youNeedRoom:
    'Tu lado no se puede cumplir: necesitarías {used, plural, one {# espacio} other {# espacios}}, y tienes {total, number}. Libera {over, plural, one {# espacio} other {# espacios}} en /inventory y acepta de nuevo.',
  theyNeedRoom:
    'El lado de {player} no se puede cumplir: necesitaría {used, plural, one {# espacio} other {# espacios}}, y tiene {total, number}. Cuando libere espacio, acepta de nuevo.',

  lineAdded: 'Se añadió {after}',
  lineRemoved: 'Se quitó ~~{before}~~',
  lineChanged: '~~{before}~~ ahora es {after}',
  justChanged: 'La oferta acaba de cambiar, así que no se hizo nada. Si estás de acuerdo con esto, pulsa de nuevo:',
  sinceChanged:
    'La oferta cambió desde que la viste, así que no se hizo nada. Vuelve a leerla antes de aceptarla o cambiarla.',
  sinceSettled: 'Ese intercambio ya se completó. Está en /history.',
  sinceDeclined: 'Esa oferta se rechazó, así que no se hizo nada. Haz otra con /trade.',
  sinceWithdrawn: 'Esa oferta se retiró, así que no se hizo nada. Haz otra con /trade.',
  sinceExpired: 'Esa oferta expiró, así que no se hizo nada. Haz otra con /trade.',
  sinceForgotten: 'Esa oferta ya terminó, así que no se hizo nada. Haz otra con /trade.',
  inStats: 'Intercambios',
};
