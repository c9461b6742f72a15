import { findRarity } from '../../../catalog/box-odds.ts';
import { average } from '../../../discord/legacy/odds.ts';
import { counted, grouped, lines, listed, plain } from '../../../discord/legacy/text.ts';
import { rarityLabel } from '../../../discord/legacy/things.ts';
import type { Form, Screen } from '../../../discord/screens/screen.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { commitmentFor, luckOf, storedFortune } from '../../../engine/game/luck.ts';
import type { Player } from '../../../engine/game/player.ts';
import { LONGEST_SEED } from '../rules.ts';
import { askSeedRoute, proofRoute, revealRoute, setSeedRoute } from './routes.ts';

export const SEED_BUTTON = { target: askSeedRoute.to({}), label: 'Set my seed', emoji: '🌱' } as const;

export const SEED_FORM: Form = {
  target: setSeedRoute.to({}),
  title: 'Set your seed',
  inputs: [
    {
      name: 'seed',
      label: `Any text, up to ${LONGEST_SEED} characters`,
      placeholder: 'Something that nobody could guess',
    },
  ],
};

export function statusScreen(player: Player): Screen {
  const { seed, counter, since, isSeedChosen } = luckOf(player);
  return {
    embeds: [
      {
        title: '⚖️ Fair draws',
        description: lines(
          'Your draws follow from a secret that is already fixed, and from your seed.',
          '**1.** Copy the commitment, which is the SHA-256 of that secret.',
          '**2.** Set your own seed, so that the secret cannot have been picked to suit it.',
          '**3.** Open boxes. Reveal the secret whenever you like, and replay every draw.',
        ),
        fields: [
          { name: 'Commitment', value: `\`${commitmentFor(player)}\`` },
          {
            name: 'Seed',
            value: lines(plain(seed), !isSeedChosen && '-# Not yet set by you for this secret'),
            inline: true,
          },
          { name: 'Boxes opened with this secret', value: grouped(counter), inline: true },
        ],
        color: COLORS.brand,
      },
      { title: '🍀 Your luck', description: luckText(player), color: COLORS.brand },
    ],
    rows: [
      [
        { ...SEED_BUTTON, style: isSeedChosen ? 'secondary' : 'primary' },
        { target: revealRoute.to({ since: since ?? 0 }), label: 'Reveal and get proof', emoji: '🔓' },
        since !== undefined && { target: proofRoute.to({ reveal: since, page: 0 }), label: 'Last proof', emoji: '📄' },
      ],
    ],
  };
}

function luckText({ catalog, state }: Player): string {
  const { draws, rarities } = storedFortune.read(state);
  if (draws === 0) return 'Open a box, and your drops will be counted here against their odds.';
  const tallies = rarities
    .map(([id, seen, expected]) => ({ id, seen, expected, rarity: findRarity(catalog, id) }))
    .sort((a, b) => (b.rarity?.rank ?? -1) - (a.rarity?.rank ?? -1))
    .map(
      ({ id, seen, expected, rarity }) =>
        `${rarity ? rarityLabel(rarity) : plain(id)} **${grouped(seen)}** seen · ${average(expected)} expected`,
    );
  return lines(
    listed(tallies, '\n', 3_500),
    `-# In ${counted(draws, 'draw')}, counting each at its own chance, pity included.`,
  );
}

export function badSeedScreen(): Screen {
  return notice(
    `A seed is 1 to ${LONGEST_SEED} characters on one line, with no control characters. Try another.`,
    SEED_BUTTON,
  );
}
