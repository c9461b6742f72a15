import { bundleText } from '../../../catalog/amounts/text.ts';
import type { Feature } from '../../../discord/feature.ts';
import { explain } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { allOf, clipped } from '../../../messages/text.ts';
import { lackedOf, setChanged, setClaimed, setIncomplete, setOperation } from '../api.ts';
import { say } from '../messages.ts';
import { alreadyClaimedScreen, claimedScreen, finishedAside, setButton } from './views.ts';

export {
  alreadyClaimedScreen,
  claimButton,
  claimedScreen,
  claimSetRoute,
  rewardButton,
  rewardLines,
  setRoute,
} from './views.ts';

export const feature: Feature = {
  aside: finishedAside,
  explanations: [
    explain(setClaimed, ({ set }) => alreadyClaimedScreen(set)),
    explain(setChanged, ({ set }) => notice(say.changed({ set: nameOf(set) }), setButton(set))),
    explain(setIncomplete, ({ set, player }) => {
      const names = lackedOf(player, set).map((id) => player.catalog.get(id).name);
      return notice(say.incomplete({ set: nameOf(set), items: allOf(names, 500) }), setButton(set));
    }),
  ],
  operationViews: [
    showOperation(setOperation, {
      emoji: '🏆',
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) =>
        say.summary({ set: clipped(outcome.name, 40), reward: bundleText(catalog, outcome.reward) }),
      details: claimedScreen,
    }),
  ],
};
