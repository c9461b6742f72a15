import type { say } from '../../features/consumables/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const consumables: Translation<typeof say> = {
  useCommand: 'Usa un consumible',
  itemOption: 'Qué usar',
  quantityOption: 'Cantidad (por defecto, 1)',

  used: 'Uso de {items}',
  usedFor: 'Uso de {items} para obtener {gain}',
  gotBack: 'Devolución de {items}: no se pudo dar el rol',
  received: '🎁 Recibiste **{gain}**.',
  perksUntil: '⏳ **{perks}** hasta el {when}.',
  inEffectUntil: '⏳ **Activo** hasta el {when}.',
  roleStays: '🎭 Ya tenías {role}, y lo conservas.',
  roleForGood: '🎭 {role} para siempre.',
  roleForHours: '🎭 {role} durante {hours, plural, one {# hora} other {# horas}}.',
  roleOnItsWay: 'El rol va en camino. El bot lo sigue intentando, y la espera no te resta tiempo.',
  roleUntil: 'Es tuyo hasta el {when}.',
  pressedAlready: 'Ese botón ya se había pulsado, así que no se usó nada más.',
  left: '{count, plural, one {Queda #} other {Quedan #}}',
  useAnother: 'Usar otro',
  useMore: 'Usar {count, number} más',

  givingReason: 'Usó un objeto',
  takingReason: 'Se acabó el tiempo de un objeto',

  isBox: '{thing} es una caja. Ábrela con /open.',
  notUsable: '{thing} no es un consumible. /use te sugiere los que tienes.',
  noneToUse: 'No tienes {item}. Busca en /shop.',
  tooFewToUse: 'Solo tienes {held, number} de {item}. Usa esa cantidad o menos.',
  notUsedUp: 'No gastaste {item}.',
  roleAlreadyHeld: 'Ya tienes {role}, así que no gastaste {item}. Guarda el objeto para cuando lo necesites.',
  usedSince:
    'Gastaste unidades de {item} desde que apareció ese botón, así que no se usó nada más. Mira cuántas quedan.',
  oneIsEnough: 'El rol de {item} es para siempre, así que usar más sería un desperdicio. Usa solo una unidad.',
  rolesUnreachable: 'Discord no responde sobre los roles, así que no se gastó nada. Prueba de nuevo en un minuto.',

  roleAboveBot:
    '{role} está por encima del rol del bot. Un admin debe arrastrar el del bot más arriba en Ajustes del servidor → Roles.',
  noPermission:
    'El bot no puede dar roles. Un admin debe activar **Gestionar roles** para el rol del bot en Ajustes del servidor → Roles.',
  noRole: 'Su rol ({id}) no está en este servidor. Un admin debe poner en el catálogo el id de un rol que exista.',
  roleManaged:
    'El rol {role} lo gestiona Discord o una aplicación, así que nadie puede darlo. Un admin debe poner un rol normal en el catálogo.',
  roleForbidden:
    'Discord no dejó que el bot diera {role}. Un admin debe comprobar en Ajustes del servidor → Roles que el rol del bot está por encima y tiene **Gestionar roles**. Si el servidor exige autenticación en dos pasos, el dueño del bot también la necesita.',
  inStats: 'Consumibles',
};
