import type { say } from '../../features/leaderboard/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const leaderboard: Translation<typeof say> = {
  command: 'Mira quién lidera este servidor',
  boardOption: 'Una moneda, Colección, un atributo o Mejor trato',
  title: '🏆 Clasificación · {board}',
  rankBy: 'Clasificar por…',

  collection: 'Colección',
  bestDeal: 'Mejor trato',
  bestDealIn: 'Mejor trato en {currency}',
  meaning:
    '{kind, select, currency {Los saldos más altos} collection {Más objetos distintos coleccionados} stat {Los totales más altos sumando todos los objetos} other {Los mayores premios en una partida}}',
  meaningAsCounted:
    '{kind, select, currency {Los saldos más altos} collection {Más objetos distintos coleccionados} stat {Los totales más altos sumando todos los objetos} other {Los mayores premios en una partida}}, según el recuento hecho {when}',

  rank: '#{rank, number}',
  place: '{rank} {player} · **{score}**',
  collected: '{count, number} / {total, number}',
  nobody: 'Aún no hay nadie en la clasificación.',
  ownPlace: '{player} está en el puesto **#{rank, number}** con {score}.',
  unranked: '{player} aún no está en esta clasificación.',
  wayIn:
    '{kind, select, currency {/daily y /sell aumentan el saldo.} collection {Abre una caja de /shop.} stat {Busca en /shop objetos que lo tengan.} other {Juega una partida con /deal.}}',
};
