import type { say } from '../../features/limits/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const limits: Translation<typeof say> = {
  group: 'Pon un tope a tus gastos o haz una pausa',
  statusCommand: 'Mira tus límites, y lo gastado frente a lo recuperado',
  spendCommand: 'Pon un tope a lo que gastas al día en cajas, apuestas y entradas de partidas',
  currencyOption: 'A qué moneda ponerle tope',
  amountOption: 'El gasto máximo al día, o “none” para quitar el tope',
  pauseCommand: 'Deja las cajas, recargas y partidas por un tiempo. No se puede deshacer',
  daysOption: 'Por cuántos días',

  title: '🛡️ Tus límites',
  pausedUntil: '⏸️ **Estás en pausa** hasta el {until}.',
  notPaused: 'No estás en pausa.',
  countRestarts: 'La cuenta de hoy se reinicia {when}.',
  caps: 'Topes diarios',
  noCaps: 'Ninguno. Un tope limita lo que gastas en cajas, apuestas y entradas de partidas.',
  capLeft: '{cap} al día, disponible: {left}',
  capEnds: 'termina {when}',
  capRises: 'sube a {cap} {when}',
  today: 'Hoy',
  allTime: 'Desde siempre',
  noStakes: 'No has gastado ni ganado nada.',
  even: 'Gastaste {spent} y recuperaste {won}: ni ganas ni pierdes',
  down: 'Gastaste {spent} y recuperaste {won}: pierdes {net}',
  up: 'Gastaste {spent} y recuperaste {won}: ganas {net}',
  howCounted:
    'Un objeto ganado cuenta por su valor de reventa en ese momento, y uno gastado, por su precio en la tienda. Las mascotas, las mejoras y las cajas sin abrir no cuentan.',
  pickCurrency: 'Poner o cambiar un tope diario…',
  takePause: 'Hacer una pausa',
  pauseLonger: 'Alargar la pausa',
  confirm: 'Confirmar',
  cancel: 'Cancelar',

  capFormTitle: 'Pon un tope diario',
  capLabel: 'Gasto máximo al día',
  capPlaceholder: 'Una cantidad, o “none” para no tener tope',
  confirmCapTitle: '🛡️ ¿Cambiar tu tope?',
  cap: 'Tope diario de {cap}{applies, select, later {, tras un día de espera} other {}}',
  noCap: 'Sin tope diario de {currency}{applies, select, later {, tras un día de espera} other {}}',
  capSet: '✅ Tope diario de {cap}{applies, select, later {, tras un día de espera} other {}}.',
  noCapSet: '✅ Sin tope diario de {currency}{applies, select, later {, tras un día de espera} other {}}.',
  appliesAtOnce:
    'Se aplica al instante a cajas, apuestas y entradas de partidas, y cuenta lo que ya gastaste hoy. Subirlo o quitarlo después tarda un día.',
  appliesLater:
    'Tu tope actual se mantiene 24 horas después de confirmar. Para anular el cambio, vuelve a poner ese tope.',

  pauseFormTitle: 'Haz una pausa',
  pauseLabel: '¿Por cuántos días? (de 1 a {most, number})',
  confirmPauseTitle: '⏸️ ¿Hacer una pausa?',
  pause: 'Pausa de {days, plural, one {# día} other {# días}}',
  pauseUntil: '**Pausa de {days, plural, one {# día} other {# días}}**, hasta el {until}.',
  whilePaused:
    'No podrás comprar ni abrir cajas, recargar ni empezar partidas de Trato o no trato. Tus órdenes de cajas en el mercado se cancelan. Conservas todo lo que tienes, y aún puedes reclamar tu recompensa diaria, comprar y vender objetos y terminar una partida en curso.',
  cannotBeUndone: '**Nadie puede deshacerla ni acortarla**: ni tú ni un admin.',

  notForThem: 'Ahora el otro jugador no puede recibir cajas en estas condiciones. Prueba sin las cajas.',
  paused:
    '⏸️ Elegiste hacer una pausa hasta el {until}, así que no tienes acceso a cajas, recargas ni partidas nuevas, y no se gastó nada. Aún puedes comprar otras cosas.',
  boxesInCart: 'Para pagar tu carrito, primero quita las cajas.',
  overCap:
    '🛡️ Eso costaría {wanted}, y tu tope diario de {cap} solo permite {left} más, así que no se gastó nada. La cuenta se reinicia {when}.',
  capUnchanged: 'Ya elegiste {cap}. Para cambiarlo, indica otra cantidad.',
  noCapUnchanged: 'Ya elegiste no tener tope de {currency}. Para cambiarlo, indica otra cantidad.',
  limitsChanged: 'Cambiaste tus límites después de esta pregunta, así que no se hizo nada. Revísalos de nuevo.',
  pausedForLonger:
    'Ya estás en pausa hasta el {until}, y una pausa no se puede acortar. Para alargarla, indica más días.',
};
