import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('fairness', {
  group: 'Check that your draws are fair, and see your luck',
  statusCommand: 'See your commitment, seed and luck',
  seedCommand: 'Set your own seed for your draws',
  revealCommand: 'Reveal your secret, get the proof of your draws and start a new secret',

  title: '⚖️ Fair draws',
  intro: 'Your draws follow from a secret that is already fixed, and from your seed.',
  copyStep: '**1.** Copy the commitment, which is the SHA-256 of that secret.',
  seedStep: '**2.** Set your own seed, so that the secret cannot have been picked to suit it.',
  revealStep: '**3.** Open boxes. Reveal the secret whenever you like, and replay every draw.',
  commitment: 'Commitment',
  seed: 'Seed',
  seedNotChosen: 'Not yet set by you for this secret',
  boxesOpened: 'Boxes opened with this secret',
  setSeed: 'Set my seed',
  reveal: 'Reveal and get proof',
  lastProof: 'Last proof',

  luckTitle: '🍀 Your luck',
  noDraws: 'Open a box, and your drops will be counted here against their odds.',
  tally: '{rarity} **{seen, number}** seen · {expected} expected',
  counted: 'In {draws, plural, one {# draw} other {# draws}}, counting each at its own chance, pity included.',

  seedTitle: 'Set your seed',
  anyText: 'Any text, up to {most, number} characters',
  seedPlaceholder: 'Something that nobody could guess',
  seedSet: 'Your seed is set. Your pity is unchanged.',
  seedSummary: 'Set the seed to {seed}',
  badSeed: 'A seed is 1 to {most, number} characters on one line, with no control characters. Try another.',

  revealedTitle: '🔓 Secret revealed',
  proofOfBoxes:
    'The proof of your {boxes, plural, one {# box} other {# boxes}} is attached. Anyone can replay it, with no access to this bot:',
  proofOfBoxesAndDeals:
    'The proof of your {boxes, plural, one {# box} other {# boxes}} and {deals, plural, one {# deal game} other {# deal games}} is attached. Anyone can replay it, with no access to this bot:',
  inParts: 'It comes in {parts, plural, one {# part} other {# parts}}, and each can be checked alone.',
  unpack: 'Unpack any file that ends in .gz first.',
  fetchAgain: 'Your pity is unchanged. You can fetch this proof again from /history.',
  secret: 'Secret',
  shownCommitment: 'Its SHA-256: the commitment that you were shown',
  nextCommitment: 'Commitment to the secret that replaced it',
  getProof: 'Get the proof',
  revealSummary: 'Revealed the secret behind {boxes, plural, one {# box} other {# boxes}}',
});
