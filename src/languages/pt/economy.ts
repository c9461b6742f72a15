import type { say } from '../../catalog/economy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const economy: Translation<typeof say> = {
  endless: 'os jogadores podem fazer dinheiro infinito: {steps}.',
  endlessWithRetired:
    '{name} saiu da loja, mas quem já tem mantém o desconto. Com ele, os jogadores podem fazer dinheiro infinito: {steps}.',
  profitEachTime: 'Isso dá um lucro de {profit} a cada vez.',
  profitAndReturn: 'Isso dá um lucro de {profit} a cada vez, um retorno de {share, number, percent}.',
  profitEachRound: 'Isso dá um lucro de {profit} a cada ciclo.',
  remedy:
    "Aumente um preço, reduza um ganho ou limite um passo com 'limit', 'stock' ou 'perDay'. Para manter assim, defina 'allowProfit: true'",

  remedyInForms:
    'Aumente um preço, reduza um ganho ou defina um estoque ou um limite. Para manter assim, ative “Permitir lucro infinito” em /admin edit, na parte “Kit, diária e revenda”',
  tooIntricateInForms:
    'tem conversões demais entre coisas para verificar que os jogadores não podem fazer dinheiro infinito. Dê a mais delas um preço em dinheiro, ou ative “Permitir lucro infinito” em /admin edit para dispensar a verificação',
  tooIntricate:
    "tem conversões demais entre coisas para verificar que os jogadores não podem fazer dinheiro infinito. Dê a mais delas um preço em dinheiro, ou defina 'allowProfit: true' para dispensar a verificação",
  tooIntricateWithRetired:
    '{name} saiu da loja, mas quem já tem mantém o desconto. Com ele, há conversões demais entre coisas para verificar que os jogadores não podem fazer dinheiro infinito',

  step: '{action, select, buy {comprar {name} por {cost}} buyAtDiscount {comprar {name} por {cost} (com o desconto de {discount})} craft {fabricar {name} por {cost}} topUp {comprar o pacote {name} por {cost}} play {jogar {name} com a melhor estratégia por {cost}} open {abrir {name}} sell {vender {name}} use {usar {name}} other {receber {name}}} e obter {proceeds}{luck, select, chance { em média} other {}}{meansCount, plural, =0 {} other { ao {means}}}',
  opening: 'abrir',
  using: 'usar',
  selling: 'vender',
  takingFallbacks: 'receber compensações por repetidos',
  numberedStep: '({number, number}) {times, plural, =1 {uma vez} other {# vezes}}, {step}',
  moreSteps: 'e mais {count, plural, =1 {# passo} other {# passos}}',

  money: '{figure} {name}',
  things: '{figure} × {name}',
  nothing: 'nada',
};
