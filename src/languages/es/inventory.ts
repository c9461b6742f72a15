import type { say } from '../../features/inventory/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const inventory: Translation<typeof say> = {
  inventoryCommand: 'Mira lo que tienes',
  userOption: 'De quién es el inventario (por defecto, el tuyo)',
  filterOption: 'Un tipo, una rareza, una etiqueta o parte de un nombre',

  ownTitle: '🎒 Tu inventario',
  othersTitle: '🎒 Inventario',
  notPlayed: '{user} aún no ha jugado aquí. Puede empezar con /shop.',
  empty: 'Aún no hay nada aquí. En /shop hay cajas.',
  noMatch: 'Aquí nada coincide con “{filter}”.',
  levelMark: 'nivel {level, number}',
  activeMark: '⭐ activa',
  retiredMark: '*(retirado)*',
  perks: 'Ventajas activas',
  wearsOff: 'El efecto de {item} termina {when}',
  count: '{items, plural, one {# objeto} other {# objetos}} de {kinds, plural, one {# tipo} other {# tipos}}',

  collected: '{bar} {found, number} de {all, number} coleccionados',
  onMarket: '🏷️ {count, number} en reserva para órdenes del mercado: /market orders',
  pickOwn: 'Abrir, usar, vender o bloquear…',
  pickOthers: 'Ver de cerca…',
  pickFilter: 'Mostrar solo…',
  everything: 'Todo',
  kind: '{kind, select, box {Cajas} item {Objetos} upgrade {Mejoras} pet {Mascotas} other {Monedas}}',

  noneLeft: 'Ya no queda nada de eso.',
  retired: '*Retirado: ya no está en la tienda.*',
  youOwn: 'Tienes',
  theyOwn: 'Tiene',
  use: 'Usar',
  sellSome: 'Vender algunos…',
  lock: 'Bloquear',
  unlock: 'Desbloquear',
  makeActive: 'Activar',
  back: 'Volver',
  seeInShop: 'Ver en la tienda',
  saleTitle: '¿Cuántos quieres vender?',
  quantityLabel: 'Cantidad',
  locked: '🔒 Bloqueado. No se venderá, usará ni gastará.',
  unlocked: '🔓 Desbloqueado.',
  petChosen: '⭐ Ahora es tu mascota activa.',

  itemLocked: 'Bloqueaste {thing}, así que no se gastó. Primero quita el bloqueo en /inventory.',
  noRoom:
    'No cabe: ocuparía {used, plural, one {# espacio} other {# espacios}}, y tienes {total, number}. Libera {over, plural, one {# espacio} other {# espacios}} en /inventory, o busca más en /shop. Vender o descartar todas las unidades de un objeto libera su espacio.',
  othersNoRoom:
    'No cabe: ocuparía {used, plural, one {# espacio} other {# espacios}}, y {user} tiene {total, number}. Pídele que primero libere espacio.',
};
