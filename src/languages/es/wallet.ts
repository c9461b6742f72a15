import type { say } from '../../features/wallet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wallet: Translation<typeof say> = {
  balanceCommand: 'Mira cuánto tienes para gastar',
  balanceTitle: 'Saldo de {player}',
  setAside: '🏷️ Reservado para órdenes del mercado',

  dailyCommand: 'Reclama la recompensa de hoy',
  dailyTitle: '🌅 Recompensa diaria',
  received: 'Recibiste **{reward}**.',
  perksAdded: '✨ De eso, tus ventajas aportaron {bonus}.',
  streak: '🔥 ¡Racha de {days, plural, one {# día} other {# días}}!',
  rolesAdded: '🎖️ De eso, tus roles aportaron {pay}.',
  streakAdded: '🎁 De eso, tu racha aportó {reward}.',
  streakCounted: 'Hoy cuenta para tu racha.',
  nextStreakReward: '{days, plural, =1 {Vuelve mañana} other {Mantén tu racha # días más}} para recibir **{reward}**.',
  needsRole: 'Aquí la recompensa diaria es para miembros con el rol {roles}.',
  dailyReady: 'Ya puedes usar /daily.',
  nextDaily: 'Tu próximo /daily es {when}.',
  dailySummary: 'Recompensa diaria: {reward}',

  alreadyClaimed: 'Ya reclamaste la recompensa de hoy. Vuelve {when}.',
  noDaily: 'Esta tienda no tiene recompensa diaria. /help muestra lo que sí tiene.',
  holdingFull: 'Con eso, tu cantidad de {thing} podría superar el límite de 10^15 por jugador. Primero gasta un poco.',
  shortfall: 'Necesitas {missing} más.',
  canSell: 'Tienes objetos para vender con /sell.',
  canSellLater: 'Abre cajas y vende tus repetidos con /sell para conseguir más.',
  canWin: 'Puedes ganar más con /deal, en {table}.',
  canFind: 'Mira {product} en la tienda.',
  canTopUp: 'En /topup hay paquetes por dinero ficticio.',
  noWayToMore: 'Elige algo más barato, o mira en /help cómo conseguir más.',
  inStats: 'Recompensas diarias',
};
