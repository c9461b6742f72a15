import type { say } from '../../features/fairness/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const fairness: Translation<typeof say> = {
  group: 'Comprueba que tus tiradas son justas y mira tu suerte',
  statusCommand: 'Mira tu compromiso, tu semilla y tu suerte',
  seedCommand: 'Elige tu propia semilla para tus tiradas',
  revealCommand: 'Revela tu secreto, obtén la prueba de tus tiradas y empieza con un secreto nuevo',

  title: '⚖️ Tiradas justas',
  intro: 'Tus tiradas salen de un secreto que ya está fijado y de tu semilla.',
  copyStep: '**1.** Copia el compromiso, que es el SHA-256 de ese secreto.',
  seedStep: '**2.** Elige tu propia semilla, para que el secreto no pueda estar hecho a su medida.',
  revealStep: '**3.** Abre cajas. Revela el secreto cuando quieras y reproduce cada tirada.',
  commitment: 'Compromiso',
  seed: 'Semilla',
  seedNotChosen: 'Aún no has elegido una para este secreto',
  boxesOpened: 'Cajas abiertas con este secreto',
  setSeed: 'Elegir mi semilla',
  reveal: 'Revelar y obtener prueba',
  lastProof: 'Última prueba',

  luckTitle: '🍀 Tu suerte',
  noDraws: 'Abre una caja, y aquí se compararán tus drops con sus probabilidades.',
  tally: '{rarity} **{seen, number}** {seen, plural, one {obtenido} other {obtenidos}} · {expected} esperados',
  counted:
    'En {draws, plural, one {# tirada} other {# tiradas}}, contando cada una con su propia probabilidad, pity incluido.',

  seedTitle: 'Elige tu semilla',
  anyText: 'Cualquier texto, hasta {most, number} caracteres',
  seedPlaceholder: 'Algo que nadie pueda adivinar',
  seedSet: 'Tu semilla quedó guardada. Tu pity no cambia.',
  seedSummary: 'Semilla cambiada a {seed}',
  badSeed:
    'Una semilla tiene de 1 a {most, number} caracteres en una sola línea, sin caracteres de control. Prueba con otra.',

  revealedTitle: '🔓 Secreto revelado',
  proofOfBoxes:
    'Va adjunta la prueba de {boxes, plural, one {# caja} other {# cajas}}. Cualquiera puede reproducirla, sin acceso a este bot:',
  proofOfBoxesAndDeals:
    'Va adjunta la prueba de {boxes, plural, one {# caja} other {# cajas}} y {deals, plural, one {# partida} other {# partidas}}. Cualquiera puede reproducirla, sin acceso a este bot:',
  inParts: 'Viene en {parts, plural, one {# parte} other {# partes}}, y cada una se puede comprobar por separado.',
  unpack: 'Primero descomprime los archivos que terminen en .gz.',
  fetchAgain: 'Tu pity no cambia. Puedes volver a obtener esta prueba en /history.',
  secret: 'Secreto',
  shownCommitment: 'Su SHA-256: el compromiso que se te mostró',
  nextCommitment: 'Compromiso del secreto que lo reemplazó',
  getProof: 'Obtener la prueba',
  revealSummary: 'Secreto revelado de {boxes, plural, one {# caja} other {# cajas}}',
};
