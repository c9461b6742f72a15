import type { say } from '../../features/player/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const player: Translation<typeof say> = {
  startingKit: 'Kit inicial: {kit}',

  amountTooLarge: 'Isso passa do limite de 10^15 unidades mínimas. Tente uma quantidade menor.',
  badAmount:
    'A quantidade de {thing} deve ser {decimals, plural, =0 {um número inteiro maior que 0, como `3`} =1 {um número maior que 0 com no máximo # casa decimal, como `7,5`} other {um número maior que 0 com no máximo # casas decimais, como `7,5`}}. Tente de novo.',
  outOfRange: 'É preciso um número inteiro de {least, number} a {most, number}. Tente de novo.',
  busy: 'A loja está cheia, e nada foi feito. Tente de novo em instantes.',
  tooFast:
    'A loja está cheia: cada jogador tem {actions, plural, =1 {# ação} other {# ações}} a cada {seconds, plural, =1 {# segundo} other {# segundos}}. Nada foi feito. Tente de novo em instantes.',
  notYours: 'Esses botões são de outro jogador. Use /{command} para ter os seus.',
  outdated: 'Isso está desatualizado, então nada foi feito. Continue daqui.',
  noSuchName:
    '{wanted, select, box {Nenhuma caixa} currency {Nenhuma moeda} item {Nenhum item} itemOrCurrency {Nenhum item ou moeda} leaderboard {Nenhum ranking} preset {Nenhum modelo} product {Nada à venda} set {Nenhuma raridade ou tag} tab {Nenhuma aba} table {Nenhuma mesa} thing {Nada na loja} other {Nenhuma forma de pagar isso}} se chama “{typed}”. Escolha uma das sugestões enquanto digita.',
  whichName:
    '{wanted, select, box {Qual caixa} currency {Qual moeda} item {Qual item} itemOrCurrency {Qual item ou moeda} leaderboard {Qual ranking} preset {Qual modelo} product {Qual produto} set {Qual raridade ou tag} tab {Qual aba} table {Qual mesa} thing {O que} other {Qual forma de pagamento}} você quis dizer com “{typed}”? Tente de novo com o nome completo ou o id:',
  namedCandidate: '- **{name}**',
  unclearAmount: '“{typed}” pode significar {large} ou {small}. Digite o que você quis dizer.',
  candidate: '- **{name}** ({id})',
  inStats: 'Kits iniciais',
};
