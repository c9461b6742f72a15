import type { say } from '../../features/odds/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const odds: Translation<typeof say> = {
  command: 'Veja as chances exatas de uma caixa e o seu pity',
  boxOption: 'Qual caixa',
  notOnSale: 'não está à venda',

  title: '{box} · Chances',
  intro: 'Chances exatas de cada giro. Uma caixa tem {draws, plural, =1 {# giro} other {# giros}}.',
  boosterIntro: 'Chances exatas. Uma caixa tem {draws, plural, =1 {# giro} other {# giros}}, na ordem abaixo.',
  saleOver: 'Ela não está mais à venda. As que você tem ainda abrem com estas chances.',
  saleBegins: 'À venda a partir de {when}.',
  saleEnds: 'À venda até {when}. As que você tiver ainda abrem depois disso.',
  seeInShop: 'Ver na loja',

  withPity: '{chance} com pity',
  nextDraw: 'seu próximo giro {chance}',
  longRun: '{chance} no longo prazo',
  unranked: 'Prêmios sem raridade **{chance}**',
  nothing: 'Nada **{chance}**',

  perBoxHeading: '### Em uma caixa',
  perBox: '{rarity} **{chance}** · {mean} por caixa',
  beforePity: 'A chance de vir pelo menos um e a quantidade média, sem pity.',
  slotHeading: '**Giro {first, number}**',
  slotsHeading: '**Giros {first, number} a {last, number}**, cada um',
  drawsHeading: '### Giro a giro',
  specialHeading: '### ✨ {name}',
  special: '**{chance}** das caixas vêm com isto no lugar do normal. Não há pity, e seus contadores ficam como estão.',
  bonus: '🎁 Toda caixa também dá **{bonus}**.',
  newFirst:
    '🆕 Novos primeiro: definida a raridade, você ganha algo que nunca teve, enquanto houver. As chances abaixo valem para quando não houver mais.',
  boosterPrizes: 'A chance de vir pelo menos um em uma caixa, sem pity:',

  pityHeading: '### Pity',
  slotPity: 'Este pity conta só {draws, plural, =1 {este giro} other {estes # giros}} de cada caixa.',
  hardPity: 'A raridade {rarity} ou superior é garantida até o giro {hard, number}.',
  softPity: 'A partir do giro {from, number}, a chance de {rarity} ou superior sobe {step} p.p. por giro.',
  softAndHardPity:
    'A partir do giro {from, number}, a chance de {rarity} ou superior sobe {step} p.p. por giro, com garantia até o giro {hard, number}.',
  misses: '> Você: **{misses, plural, =1 {# giro} other {# giros}}** sem conseguir',
  guaranteed: '{left, plural, =1 {garantido no **próximo giro**} other {garantido em até **#**}}',
  sharedCounters: 'Seus contadores são compartilhados com {boxes}.',
  countersCarryOver: 'Seus contadores passam para os próximos banners do mesmo grupo.',

  featuredHeading: '### Em destaque',
  featured: '⭐ {names}: {share} dos drops de raridade {rarity}.',
  featuredAfterMiss: '⭐ {names}: {share} dos drops de raridade {rarity}. Se perder, o próximo é garantido.',
  featuredNext: '> Você: seu próximo drop de raridade {rarity} é **destaque garantido**',
};
