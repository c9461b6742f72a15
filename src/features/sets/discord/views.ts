import { bundleText } from '../../../catalog/amounts/text.ts';
import { refOf } from '../../../catalog/catalog.ts';
import type { ItemSet } from '../../../catalog/model.ts';
import type { Aside, Occasion } from '../../../discord/asides.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { balanceAfter } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { fallbackLines, nameOf } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import type { OptionalText } from '../../../messages/text.ts';
import { allOf, clipped, lines, smallPrint, spaced } from '../../../messages/text.ts';
import { fingerprintOfSet, isClaimable, isRewardOpen, lackedOf, type SetClaim, setsFinishedBy } from '../api.ts';
import { say } from '../messages.ts';

// The collection answers both of these routes, as a set's page is a page of the album. `set` is a set's ref.

export const setRoute = defineRoute('set', { set: 'text' });
export const claimSetRoute = defineRoute('set-claim', { fingerprint: 'text', set: 'text' }, { commits: true });

export function setButton({ id }: Pick<ItemSet, 'id'>): Button {
  return { target: setRoute.to({ set: refOf(id) }), label: say.seeSet(), emoji: '📖' };
}

/** Leads to the page on which it is claimed. */
export function rewardButton(set: ItemSet): Button {
  return { ...setButton(set), label: say.seeReward({ set: clipped(set.name, 40) }), emoji: '🎁', style: 'success' };
}

export function finishedAside({ operation, player }: Occasion): Aside | undefined {
  const finished = setsFinishedBy(player, operation.number);
  if (!finished[0]) return undefined;
  const sets = allOf(finished.map(nameOf), 300);
  const paying = finished.find((set) => isClaimable(player, set));
  return paying
    ? { line: say.finishedWithReward({ sets }), button: rewardButton(paying) }
    : { line: say.finished({ sets }), button: setButton(finished[0]) };
}

export function claimButton(player: Player, set: ItemSet): Button | false {
  return (
    isRewardOpen(player, set) && {
      target: claimSetRoute.to({ fingerprint: fingerprintOfSet(set), set: refOf(set.id) }),
      label: say.claim(),
      emoji: '🎁',
      style: 'success',
      disabled: !isClaimable(player, set),
    }
  );
}

/** What the set pays, and how near its owner is. */
export function rewardLines(owner: Player, set: ItemSet): OptionalText {
  if (!isRewardOpen(owner, set)) return !set.reward.isEmpty && say.rewardClaimed();
  const all = set.itemIds.length;
  const held = all - lackedOf(owner, set).length;
  return lines(
    say.reward({ reward: bundleText(owner.catalog, set.reward) }),
    held === all ? say.ready() : smallPrint(say.holding({ held, all })),
    set.consume && spaced('⚠️', say.consumes()),
  );
}

export function claimedScreen({ outcome }: Operation<SetClaim>, viewing: Viewing): Screen {
  const { player } = viewing;
  const { catalog } = player;
  const hasBoxes = outcome.reward.some(([id]) => catalog.get(id).kind === 'box');
  return {
    embeds: [
      {
        title: say.claimedTitle({ set: outcome.name }),
        description: lines(
          say.received({ reward: bundleText(catalog, outcome.reward) }),
          fallbackLines(catalog, outcome.fallbacks),
          outcome.taken > 0 && say.taken({ count: outcome.taken }),
          balanceAfter(viewing),
        ),
        color: COLORS.success,
      },
    ],
    rows: [[hasBoxes && { ...LINKS.boxes, style: 'success' }, LINKS.collection, LINKS.inventory]],
  };
}

export function alreadyClaimedScreen(set: Pick<ItemSet, 'name'>): Screen {
  return notice(say.alreadyClaimed({ set: nameOf(set) }), LINKS.collection, LINKS.history);
}
