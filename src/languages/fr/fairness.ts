import type { say } from '../../features/fairness/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const fairness: Translation<typeof say> = {
  group: 'Vérifier l’équité de tes tirages, et voir ta chance',
  statusCommand: 'Voir ton empreinte, ta seed et ta chance',
  seedCommand: 'Choisir ta propre seed pour tes tirages',
  revealCommand: 'Révéler ton secret, obtenir la preuve de tes tirages et passer à un nouveau secret',

  title: '⚖️ Tirages équitables',
  intro: 'Tes tirages découlent d’un secret déjà fixé, et de ta seed.',
  copyStep: '**1.** Copie l’empreinte, qui est le SHA-256 de ce secret.',
  seedStep: '**2.** Choisis ta propre seed, pour que le secret n’ait pas pu être choisi en fonction d’elle.',
  revealStep: '**3.** Ouvre des coffres. Révèle le secret quand tu veux, et rejoue chaque tirage.',
  commitment: 'Empreinte',
  seed: 'Seed',
  seedNotChosen: 'Tu ne l’as pas encore choisie pour ce secret',
  boxesOpened: 'Coffres ouverts avec ce secret',
  setSeed: 'Choisir ma seed',
  reveal: 'Révéler et voir la preuve',
  lastProof: 'Dernière preuve',

  luckTitle: '🍀 Ta chance',
  noDraws: 'Ouvre un coffre, et tes drops seront comparés ici à leurs taux.',
  tally: '{rarity} **{seen, number}** {seen, plural, one {obtenu} other {obtenus}} · {expected} en théorie',
  counted: 'Sur {draws, plural, one {# tirage} other {# tirages}}, chacun compté à son propre taux, pity comprise.',

  seedTitle: 'Choisis ta seed',
  anyText: 'Texte libre, {most, number} caractères au plus',
  seedPlaceholder: 'Quelque chose d’impossible à deviner',
  seedSet: 'Ta seed est enregistrée. Ta pity ne change pas.',
  seedSummary: 'Seed choisie : {seed}',
  badSeed:
    'Une seed fait de 1 à {most, number} caractères sur une ligne, sans caractère de contrôle. Essaies-en une autre.',

  revealedTitle: '🔓 Secret révélé',
  proofOfBoxes:
    'La preuve pour {boxes, plural, one {# coffre} other {# coffres}} est jointe. Tout le monde peut la rejouer, sans accès à ce bot :',
  proofOfBoxesAndDeals:
    'La preuve pour {boxes, plural, one {# coffre} other {# coffres}} et {deals, plural, one {# partie} other {# parties}} de deal est jointe. Tout le monde peut la rejouer, sans accès à ce bot :',
  inParts: 'Elle est en {parts, plural, one {# partie} other {# parties}}, et chacune se vérifie séparément.',
  unpack: 'Décompresse d’abord tout fichier qui finit par .gz.',
  fetchAgain: 'Ta pity ne change pas. Tu peux retrouver cette preuve dans /history.',
  secret: 'Secret',
  shownCommitment: 'Son SHA-256 : l’empreinte qui t’a été montrée',
  nextCommitment: 'Empreinte du secret qui l’a remplacé',
  getProof: 'Obtenir la preuve',
  revealSummary: 'Secret révélé pour {boxes, plural, one {# coffre} other {# coffres}}',
};
