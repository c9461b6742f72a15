import type { say } from '../../features/leaderboard/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const leaderboard: Translation<typeof say> = {
  command: 'Sieh, wer auf diesem Server vorn liegt',
  boardOption: 'Eine Währung, Sammlung, ein Wert oder Bester Deal',
  title: '🏆 Rangliste · {board}',
  rankBy: 'Sortieren nach…',

  collection: 'Sammlung',
  bestDeal: 'Bester Deal',
  bestDealIn: 'Bester Deal in {currency}',
  meaning:
    '{kind, select, currency {Die größten Guthaben} collection {Die meisten verschiedenen Items gesammelt} stat {Die höchsten Summen über alle Items im Besitz} other {Die höchsten Gewinne aus einem Spiel}}',
  meaningAsCounted:
    '{kind, select, currency {Die größten Guthaben} collection {Die meisten verschiedenen Items gesammelt} stat {Die höchsten Summen über alle Items im Besitz} other {Die höchsten Gewinne aus einem Spiel}}, gezählt {when}',

  rank: '#{rank, number}',
  place: '{rank} {player} · **{score}**',
  collected: '{count, number} / {total, number}',
  nobody: 'Noch ist niemand platziert.',
  ownPlace: '{player} ist **#{rank, number}** mit {score}.',
  unranked: '{player} steht noch nicht auf dieser Rangliste.',
  wayIn:
    '{kind, select, currency {Mit /daily und /sell wächst das Guthaben.} collection {Öffne eine Box aus dem /shop.} stat {Items mit diesem Wert findest du im /shop.} other {Spiel eine Runde /deal.}}',
};
