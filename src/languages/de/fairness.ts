import type { say } from '../../features/fairness/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const fairness: Translation<typeof say> = {
  group: 'Prüfe, ob deine Ziehungen fair sind, und sieh dein Glück',
  statusCommand: 'Sieh dein Commitment, deinen Seed und dein Glück',
  seedCommand: 'Leg einen eigenen Seed für deine Ziehungen fest',
  revealCommand: 'Deck dein Geheimnis auf, hol den Nachweis und starte mit einem neuen',

  title: '⚖️ Faire Ziehungen',
  intro: 'Deine Ziehungen ergeben sich aus einem Geheimnis, das schon feststeht, und aus deinem Seed.',
  copyStep: '**1.** Kopiere das Commitment, den SHA-256 dieses Geheimnisses.',
  seedStep: '**2.** Leg einen eigenen Seed fest, damit das Geheimnis nicht passend dazu gewählt sein kann.',
  revealStep: '**3.** Öffne Boxen. Deck das Geheimnis auf, wann du willst, und rechne jede Ziehung nach.',
  commitment: 'Commitment',
  seed: 'Seed',
  seedNotChosen: 'Für dieses Geheimnis noch nicht von dir festgelegt',
  boxesOpened: 'Mit diesem Geheimnis geöffnete Boxen',
  setSeed: 'Seed festlegen',
  reveal: 'Aufdecken und Nachweis holen',
  lastProof: 'Letzter Nachweis',

  luckTitle: '🍀 Dein Glück',
  noDraws: 'Öffne eine Box, dann werden deine Drops hier mit ihren Chancen verglichen.',
  tally: '{rarity} **{seen, number}** gezogen · {expected} erwartet',
  counted: 'In {draws, plural, one {# Ziehung} other {# Ziehungen}}, jede mit ihrer eigenen Chance gezählt, samt Pity.',

  seedTitle: 'Deinen Seed festlegen',
  anyText: 'Beliebiger Text, bis zu {most, number} Zeichen',
  seedPlaceholder: 'Etwas, das niemand erraten kann',
  seedSet: 'Dein Seed ist festgelegt. Dein Pity bleibt, wie es ist.',
  seedSummary: 'Seed auf {seed} gesetzt',
  badSeed: 'Ein Seed hat 1 bis {most, number} Zeichen in einer Zeile, ohne Steuerzeichen. Versuch einen anderen.',

  revealedTitle: '🔓 Geheimnis aufgedeckt',
  proofOfBoxes:
    'Der Nachweis für {boxes, plural, one {# Box} other {# Boxen}} hängt an. Alle können ihn nachrechnen, ohne Zugang zu diesem Bot:',
  proofOfBoxesAndDeals:
    'Der Nachweis für {boxes, plural, one {# Box} other {# Boxen}} und {deals, plural, one {# Deal-Spiel} other {# Deal-Spiele}} hängt an. Alle können ihn nachrechnen, ohne Zugang zu diesem Bot:',
  inParts: 'Er kommt in {parts, plural, one {# Teil} other {# Teilen}}, und jeder lässt sich einzeln prüfen.',
  unpack: 'Entpacke zuerst jede Datei, die auf .gz endet.',
  fetchAgain: 'Dein Pity bleibt, wie es ist. Du bekommst diesen Nachweis jederzeit wieder in /history.',
  secret: 'Geheimnis',
  shownCommitment: 'Sein SHA-256: das Commitment, das du gesehen hast',
  nextCommitment: 'Commitment für das neue Geheimnis',
  getProof: 'Nachweis holen',
  revealSummary: 'Geheimnis hinter {boxes, plural, one {# Box} other {# Boxen}} aufgedeckt',
};
