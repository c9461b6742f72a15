import type { say } from '../../features/wallet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wallet: Translation<typeof say> = {
  balanceCommand: 'Veja quanto você tem para gastar',
  balanceTitle: 'Saldo de {player}',
  setAside: '🏷️ Reservado para ordens no mercado',

  dailyCommand: 'Resgate a recompensa de hoje',
  dailyTitle: '🌅 Recompensa diária',
  received: 'Você recebeu **{reward}**.',
  perksAdded: '✨ Desse total, suas vantagens renderam {bonus}.',
  streak: '🔥 {days, plural, =1 {# dia seguido} other {# dias seguidos}}!',
  rolesAdded: '🎖️ Desse total, seus cargos renderam {pay}.',
  streakAdded: '🎁 Desse total, sua sequência rendeu {reward}.',
  streakCounted: 'Hoje conta para a sua sequência.',
  nextStreakReward:
    '{days, plural, =1 {Volte amanhã} other {Mantenha a sequência por mais # dias}} para ganhar **{reward}**.',
  needsRole: 'Aqui a recompensa diária é para membros com o cargo {roles}.',
  dailyReady: 'Seu /daily está disponível.',
  nextDaily: 'Seu próximo /daily é {when}.',
  dailySummary: 'Recompensa diária: {reward}',

  alreadyClaimed: 'Você já resgatou a recompensa de hoje. Volte {when}.',
  noDaily: 'Esta loja não tem recompensa diária. /help mostra o que ela tem.',
  holdingFull: 'Isso poderia levar seu total de {thing} além do limite de 10^15 por jogador. Gaste um pouco primeiro.',
  shortfall: 'Você precisa de mais {missing}.',
  canSell: 'Você tem itens para vender com /sell.',
  canSellLater: 'Abra caixas e venda os repetidos com /sell.',
  canWin: 'Dá para ganhar um pouco em /deal, na mesa {table}.',
  canFind: 'Veja {product} na loja.',
  canTopUp: '/topup tem pacotes por dinheiro fictício.',
  noWayToMore: 'Escolha algo mais barato ou veja em /help como conseguir mais.',
  inStats: 'Recompensas diárias',
};
