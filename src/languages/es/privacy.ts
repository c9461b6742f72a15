import type { say } from '../../features/privacy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const privacy: Translation<typeof say> = {
  group: 'Exporta o elimina tus datos',
  title: '🔒 Tus datos',
  whatIsStored:
    'Para este servidor, el bot guarda tu id de Discord, lo que tienes y lo que has hecho en el juego. No guarda ningún nombre ni puede leer tus mensajes.',
  nothingStored: 'El bot no guarda nada sobre ti en este servidor. Empieza a hacerlo cuando juegas: mira /help.',

  exportCommand: 'Obtén un archivo con todos tus datos de este servidor',
  exportButton: 'Exportar mis datos',
  exportTitle: '📤 Tus datos',
  firstPart:
    'Esto es lo que el bot guarda sobre ti en este servidor. De los secretos que siguen en uso solo aparece su compromiso.',
  laterPart: 'Este es tu historial después de #{after, number, ::group-off}.',
  partEnds: 'Es demasiado largo para un solo archivo: este termina en #{last, number, ::group-off}.',
  nextPart: 'Siguiente parte',
  unitsNote:
    'Las cantidades escritas como texto van en unidades enteras. Las escritas como número van en la unidad mínima: 799 es 7.99 en una moneda con dos decimales.',

  deleteCommand: 'Elimina tus datos de este servidor',
  deleteButton: 'Eliminar mis datos',
  deleteTitle: '🗑️ ¿Eliminar tus datos?',
  deletesPlayer:
    'Esto elimina tus saldos, objetos, cajas, historial, colección, pity, intercambios y órdenes abiertos, y cualquier partida en curso, en este servidor. **No se puede deshacer**, y vuelves a empezar sin nada.',
  revealFirst: 'Para comprobar tus tiradas anteriores, usa primero /fair reveal.',
  deletesRecords:
    'Nunca has jugado aquí. Esto finaliza las ofertas de intercambio que te hayan hecho y quita tu id del registro de acciones de los admins.',
  confirmWithin: 'Confirmar funciona durante {minutes, plural, one {# minuto} other {# minutos}}.',
  confirm: 'Confirmar',
  cancel: 'Cancelar',
  expired: 'Esa pregunta expiró, así que no se eliminó nada. Pídelo de nuevo si aún quieres hacerlo.',

  keptTitle: 'Lo que se conserva, para que eliminar no sirva para saltarse reglas',
  keptAccount:
    '- Tu id de Discord, cuántas acciones hiciste y cuándo eliminaste tus datos. No hay un segundo kit inicial.',
  keptAllowances:
    '- Si ya usaste la recompensa diaria y las partidas de hoy, y cuánto compraste de lo que tiene límite.',
  keptClaims:
    '- Qué regalos y códigos recibiste, hasta que terminen, y cuándo escribiste un código incorrecto, durante unos minutos.',
  keptSets: '- Qué sets te dieron su recompensa.',
  keptLimits: '- Tu pausa, tus topes y el gasto de hoy que cuenta para ellos.',
  keptRoles: '- Un rol que el bot aún deba darte o quitarte, hasta que lo haga.',
  keptByOthers:
    '- Los registros de otros jugadores sobre sus intercambios y transacciones contigo, y el registro de los admins sin tu id.',

  deletedTitle: '🗑️ Tus datos se eliminaron',
  playerDeleted:
    'Puedes volver a jugar cuando quieras, con un secreto nuevo. Empieza desde /shop: los botones anteriores ya no sirven.',
  recordsDeleted: 'El bot ya no guarda nada sobre ti en este servidor. Si juegas, recibirás el kit inicial.',
  deletedSummary: 'Se eliminaron todos los datos anteriores',
};
