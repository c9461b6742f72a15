import { decimalsOf } from '../../catalog/model.ts';
import { explain, type Feature } from '../../discord/feature.ts';
import { showOperation } from '../../discord/operation-view.ts';
import { notYours, tooFast } from '../../discord/refusals.ts';
import { balanceLine, bundleText } from '../../discord/widgets/amounts.ts';
import { LINKS } from '../../discord/widgets/links.ts';
import { notice } from '../../discord/widgets/notice.ts';
import { nameOf } from '../../discord/widgets/things.ts';
import type { Named } from '../../engine/game/lookup.ts';
import { typedIdAmong, typedIdOf, unclearName } from '../../engine/game/lookup.ts';
import { busy, outdated, outOfRange } from '../../engine/game/refusals.ts';
import { badAmount, unclearAmount } from '../../engine/game/typed-amount.ts';
import type { Text } from '../../messages/text.ts';
import { clipped, code, lines } from '../../messages/text.ts';
import { enrolmentOperation, playerOf, serverOf } from './api.ts';
import { say } from './messages.ts';

/** The public screens that a spectator can have for themselves with one command. */
const WATCHED = ['deal', 'collection', 'leaderboard'] as const;

export const feature: Feature = {
  // The refusals that any feature can meet.
  explanations: [
    explain(badAmount, ({ thing, fault }) =>
      notice(
        fault === 'too-large'
          ? say.amountTooLarge()
          : say.badAmount({ thing: nameOf(thing), decimals: decimalsOf(thing) }),
      ),
    ),
    explain(busy, () => notice(say.busy())),
    explain(notYours, ({ route }, { overview }) => {
      const command = WATCHED.find((name) => overview.commandsBeside(route).includes(name)) ?? 'shop';
      return notice(say.notYours({ command }), LINKS[command]);
    }),
    explain(outOfRange, (range) => notice(say.outOfRange(range))),
    explain(outdated, async (_facts, { game, actor }) =>
      notice(lines(say.outdated(), balanceLine(await playerOf(game, actor))), LINKS.shop, LINKS.inventory, LINKS.help),
    ),
    explain(tooFast, (limit) => notice(say.tooFast(limit))),
    explain(unclearAmount, (doubt) => notice(say.unclearAmount(doubt))),
    explain(unclearName, async ({ typed, wanted, candidates }, { game, actor }) => {
      const asked = { wanted, typed: clipped(typed, 80) };
      if (candidates.length === 0) return notice(say.noSuchName(asked), LINKS.shop);
      const { catalog } = await serverOf(game, actor);
      const toType = (id: string): string => (catalog.find(id) ? typedIdOf(catalog, id) : typedIdAmong(candidates, id));
      // Only an owner's own ids are fit to show.
      const lineOf = ({ id, name }: Named): Text =>
        /^[*#~]/.test(id) ? say.namedCandidate({ name }) : say.candidate({ name, id: code(toType(id)) });
      return notice(lines(say.whichName(asked), ...candidates.map(lineOf)));
    }),
  ],
  operationViews: [
    showOperation(enrolmentOperation, {
      emoji: '🎁',
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) => say.startingKit({ kit: bundleText(catalog, outcome.kit) }),
    }),
  ],
};
