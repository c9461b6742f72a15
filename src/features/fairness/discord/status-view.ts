import { findRarity } from '../../../catalog/box-odds.ts';
import type { Form, Screen } from '../../../discord/screens/screen.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { average } from '../../../discord/widgets/odds.ts';
import { rarityLabel } from '../../../discord/widgets/things.ts';
import { commitmentFor, luckOf, storedFortune } from '../../../engine/game/luck.ts';
import type { Player } from '../../../engine/game/player.ts';
import { code, escaped, figure, joined, lines, smallPrint, type Text } from '../../../messages/text.ts';
import { LONGEST_SEED } from '../api.ts';
import { say } from '../messages.ts';
import { askSeedRoute, proofRoute, revealRoute, setSeedRoute } from './routes.ts';

export const SEED_BUTTON = { target: askSeedRoute.to({}), label: say.setSeed(), emoji: '🌱' } as const;

export const SEED_FORM: Form = {
  target: setSeedRoute.to({}),
  title: say.seedTitle(),
  inputs: [{ name: 'seed', label: say.anyText({ most: LONGEST_SEED }), placeholder: say.seedPlaceholder() }],
};

export function statusScreen(player: Player): Screen {
  const { seed, counter, since, isSeedChosen } = luckOf(player);
  return {
    embeds: [
      {
        title: say.title(),
        description: lines(say.intro(), say.copyStep(), say.seedStep(), say.revealStep()),
        fields: [
          { name: say.commitment(), value: code(commitmentFor(player)) },
          {
            name: say.seed(),
            value: lines(escaped(seed), !isSeedChosen && smallPrint(say.seedNotChosen())),
            inline: true,
          },
          { name: say.boxesOpened(), value: figure(counter), inline: true },
        ],
        color: COLORS.brand,
      },
      { title: say.luckTitle(), description: luckText(player), color: COLORS.brand },
    ],
    rows: [
      [
        { ...SEED_BUTTON, style: isSeedChosen ? 'secondary' : 'primary' },
        { target: revealRoute.to({ since: since ?? 0 }), label: say.reveal(), emoji: '🔓' },
        since !== undefined && {
          target: proofRoute.to({ reveal: since, page: 0 }),
          label: say.lastProof(),
          emoji: '📄',
        },
      ],
    ],
  };
}

function luckText({ catalog, state }: Player): Text {
  const { draws, rarities } = storedFortune.read(state);
  if (draws === 0) return say.noDraws();
  const tallies = rarities
    .map(([id, seen, expected]) => ({ id, seen, expected, rarity: findRarity(catalog, id) }))
    .sort((a, b) => (b.rarity?.rank ?? -1) - (a.rarity?.rank ?? -1))
    .map(({ id, seen, expected, rarity }) =>
      say.tally({ rarity: rarity ? rarityLabel(rarity) : id, seen, expected: average(expected) }),
    );
  return lines(joined(tallies, '\n', 3_500), smallPrint(say.counted({ draws })));
}

export function badSeedScreen(): Screen {
  return notice(say.badSeed({ most: LONGEST_SEED }), SEED_BUTTON);
}
