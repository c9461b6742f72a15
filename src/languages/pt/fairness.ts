import type { say } from '../../features/fairness/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const fairness: Translation<typeof say> = {
  group: 'Confira se seus giros são justos e veja sua sorte',
  statusCommand: 'Veja seu compromisso, sua seed e sua sorte',
  seedCommand: 'Defina sua própria seed para os giros',
  revealCommand: 'Revele seu segredo, receba a prova dos seus giros e comece um novo segredo',

  title: '⚖️ Giros justos',
  intro: 'Seus giros resultam de um segredo que já está fixado e da sua seed.',
  copyStep: '**1.** Copie o compromisso, que é o SHA-256 desse segredo.',
  seedStep: '**2.** Defina sua própria seed, para que o segredo não possa ter sido escolhido em função dela.',
  revealStep: '**3.** Abra caixas. Revele o segredo quando quiser e reproduza cada giro.',
  commitment: 'Compromisso',
  seed: 'Seed',
  seedNotChosen: 'Você ainda não definiu uma para este segredo',
  boxesOpened: 'Caixas abertas com este segredo',
  setSeed: 'Definir minha seed',
  reveal: 'Revelar e obter prova',
  lastProof: 'Última prova',

  luckTitle: '🍀 Sua sorte',
  noDraws: 'Abra uma caixa, e seus drops serão comparados aqui com as chances.',
  tally: '{rarity} obtido: **{seen, number}** · esperado: {expected}',
  counted: 'Em {draws, plural, =1 {# giro} other {# giros}}, contando cada um com a própria chance, incluindo o pity.',

  seedTitle: 'Defina sua seed',
  anyText: 'Qualquer texto, até {most, number} caracteres',
  seedPlaceholder: 'Algo que ninguém adivinharia',
  seedSet: 'Sua seed foi definida. Seu pity continua igual.',
  seedSummary: 'Definiu a seed como {seed}',
  badSeed: 'Uma seed tem de 1 a {most, number} caracteres em uma só linha, sem caracteres de controle. Tente outra.',

  revealedTitle: '🔓 Segredo revelado',
  proofOfBoxes:
    'A prova de {boxes, plural, =1 {# caixa} other {# caixas}} está em anexo. Qualquer pessoa pode reproduzi-la, sem acesso a este bot:',
  proofOfBoxesAndDeals:
    'A prova de {boxes, plural, =1 {# caixa} other {# caixas}} e {deals, plural, =1 {# partida} other {# partidas}} de Topa ou Não Topa está em anexo. Qualquer pessoa pode reproduzi-la, sem acesso a este bot:',
  inParts: 'Ela vem em {parts, plural, =1 {# parte} other {# partes}}, e cada uma pode ser conferida separadamente.',
  unpack: 'Descompacte antes os arquivos terminados em .gz.',
  fetchAgain: 'Seu pity continua igual. Você pode baixar esta prova de novo em /history.',
  secret: 'Segredo',
  shownCommitment: 'O SHA-256 dele: o compromisso que você viu',
  nextCommitment: 'Compromisso do segredo que o substituiu',
  getProof: 'Obter a prova',
  revealSummary: 'Revelou o segredo por trás de {boxes, plural, =1 {# caixa} other {# caixas}}',
};
