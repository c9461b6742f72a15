import type { say } from '../../features/crafting/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const crafting: Translation<typeof say> = {
  command: 'Fabrique o item que você quer, sem depender da sorte',
  itemOption: 'Qual item',
  quantityOption: 'Quantidade (padrão: 1)',
  isNew: 'novo para você',

  craft: 'Fabricar · {cost}',
  craftAnother: 'Fabricar outro · {cost}',
  pickItem: 'Fabricar um destes…',
  offer: 'Fabricar um custa **{cost}**.',
  short: 'Você precisa de mais **{missing}**.',
  title: '🛠️ Fabricado',
  crafted: 'Você fabricou **{goods}** por **{cost}**.',
  craftedBefore: 'Esse botão já fabricou **{goods}** por **{cost}**. Nada mais foi gasto.',
  firstOfItsKind: '🆕 É novidade na sua coleção.',
  summary: 'Fabricou {goods} por {cost}',

  nothingToCraft: 'Não há nada para fabricar nesta loja.',
  cannotBeCrafted: 'Não é possível fabricar {thing}. /card mostra onde encontrar.',
  retired: '{thing} saiu da loja, e não é mais possível fabricar.',
  costChanged: 'O custo mudou desde que foi mostrado, então nada foi fabricado.',
  inStats: 'Fabricação',
};
