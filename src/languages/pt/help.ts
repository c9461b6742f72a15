import type { say } from '../../features/help/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const help: Translation<typeof say> = {
  command: 'Faça o tour',
  title: '❔ Boas-vindas: {shop}',
  topic:
    '{topic, select, start {Primeiros passos} things {Suas coisas} money {Como conseguir mais} together {Outros jogadores} fair {Jogo justo e privacidade} other {Como gerenciar a loja}}',
  pickTopic: 'Mais assuntos…',
  start: 'Aperte **Loja** e escolha algo. Para levar várias coisas de uma vez, encha o carrinho e finalize a compra.',
  things: 'Tudo o que você ganha fica guardado. Um item continua na sua coleção mesmo depois que você se desfaz dele.',
  money: 'Veja o que você tem, consiga mais e reveja cada movimentação.',
  chatPays:
    'Conversar rende **{goods}**, no máximo uma vez a cada {seconds, plural, =1 {# segundo} other {# segundos}} e {perDay, plural, =1 {uma vez} other {# vezes}} por dia. Suas mensagens nunca são lidas.',
  spawns:
    'Quando tem gente conversando, aparecem prêmios em {channel}. Todo mundo que apertar **Participar** a tempo tem a mesma chance.',
  together: 'Compare-se com os outros e negocie com eles.',
  fair: 'Cada giro é decidido por um segredo que você pode conferir depois. Você também pode pôr um teto nos seus gastos ou fazer uma pausa.',
  admin: 'Só os admins veem isto. Toda alteração na loja mostra uma prévia antes.',
  footer: 'Todo o dinheiro é fictício. As chances mostradas são as chances usadas, iguais para todos.',
};
