import type { say } from '../../features/wishes/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wishes: Translation<typeof say> = {
  group: 'Mantenha uma lista do que você espera encontrar',
  addCommand: 'Ponha um item, pet ou caixa na sua lista de desejos',
  addOption: 'O que você deseja',
  removeCommand: 'Tire algo da sua lista de desejos',
  removeOption: 'Qual desejo',
  listCommand: 'Veja sua lista de desejos e ative ou desative as menções',

  title: '🌠 Sua lista de desejos',
  added: '{thing} entrou na sua lista de desejos.',
  removed: '{thing} saiu da sua lista de desejos.',
  empty: 'Você não tem desejos. Faça um com /wish add ou aperte **Desejar** em qualquer /card.',
  uses: 'Os desejos ficam marcados quando você abre uma caixa e vêm primeiro em /compare. Eles não mudam as chances.',
  mentionsOn: '🔔 Você recebe uma menção quando um deles aparece em um spawn.',
  mentionsOff: '🔕 Você não recebe menção quando um deles aparece em um spawn.',
  count: '{count, number} / {most, number} desejos',
  retired: 'saiu da loja',
  pickToRemove: 'Remover um desejo…',
  turnOff: 'Desativar menções',
  turnOn: 'Ativar menções',
  wish: 'Desejar',
  remove: 'Remover o desejo',

  wishers: '🌠 {count, plural, =1 {# jogador deseja} other {# jogadores desejam}} isto.',
  calling: '🌠 Na lista de desejos de {wishers}',
  howToStop: 'Desative estas menções em /wish list.',

  addedSummary: 'Desejou {thing}',
  removedSummary: 'Deixou de desejar {thing}',

  unwishable: 'Não é possível desejar {thing}. Escolha um item, um pet ou uma caixa.',
  alreadyWished: '{thing} já está na sua lista de desejos.',
  notWished: '{thing} não está na sua lista de desejos.',
  tooMany: 'Sua lista chegou ao limite de {most, plural, =1 {# desejo} other {# desejos}}. Remova um primeiro.',
};
