import type { say } from '../../features/leaderboard/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const leaderboard: Translation<typeof say> = {
  command: 'Veja quem lidera este servidor',
  boardOption: 'Uma moeda, Coleção, um atributo ou Melhor partida',
  title: '🏆 Ranking · {board}',
  rankBy: 'Classificar por…',

  collection: 'Coleção',
  bestDeal: 'Melhor partida',
  bestDealIn: 'Melhor partida em {currency}',
  meaning:
    '{kind, select, currency {Os maiores saldos} collection {Quem colecionou mais itens diferentes} stat {Os maiores totais somando todos os itens possuídos} other {Os maiores prêmios em uma só partida}}',
  meaningAsCounted:
    '{kind, select, currency {Os maiores saldos} collection {Quem colecionou mais itens diferentes} stat {Os maiores totais somando todos os itens possuídos} other {Os maiores prêmios em uma só partida}}, segundo a contagem feita {when}',

  rank: '#{rank, number}',
  place: '{rank} {player} · **{score}**',
  collected: '{count, number} / {total, number}',
  nobody: 'Ainda não há ninguém no ranking.',
  ownPlace: '{player} está em **{rank, number}º** com {score}.',
  unranked: '{player} ainda não está neste ranking.',
  wayIn:
    '{kind, select, currency {/daily e /sell aumentam o saldo.} collection {Abra uma caixa de /shop.} stat {Procure itens com esse atributo em /shop.} other {Jogue uma partida de /deal.}}',
};
