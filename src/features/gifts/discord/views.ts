import { showOperation } from '../../../discord/operation-view.ts';
import type { Form, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine, bundleText } from '../../../discord/widgets/amounts.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { roleText, timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { openButtons } from '../../../discord/widgets/open-buttons.ts';
import { fallbackLines, iconOf } from '../../../discord/widgets/things.ts';
import type { Done } from '../../../engine/game/action.ts';
import { bold, clipped, joined, lines, smallPrint, spaced } from '../../../messages/text.ts';
import { type Claim, giftOperation, isOpen, redeemOperation, type ShownGift, thingIn } from '../api.ts';
import { say } from '../messages.ts';
import { claimGiftRoute, redeemRoute } from './routes.ts';

export const CODE_FORM: Form = {
  target: redeemRoute.to({}),
  title: say.redeemCommand(),
  inputs: [{ name: 'code', label: say.codeInput() }],
};

/** What the channel sees. */
export function giftPost({ server: { catalog, now }, gift }: ShownGift): Screen {
  const { id, amounts, roleId, expiresAt } = gift;
  const isOver = !isOpen(gift, now);
  const terms = joined(
    [roleId !== null && say.onlyFor({ role: roleText(roleId) }), expiresAt && say.ends({ when: timeText(expiresAt) })],
    ' · ',
  );
  const thing = thingIn(catalog, gift);
  return {
    audience: 'channel',
    embeds: [
      {
        title: say.postTitle(),
        description: lines(
          spaced(iconOf(thing), bold(bundleText(catalog, amounts))),
          '',
          isOver ? say.postOver() : lines(say.invitation(), terms !== '' && smallPrint(terms)),
        ),
        color: isOver ? undefined : (thing.rarity?.color ?? COLORS.brand),
      },
    ],
    rows: [
      [
        {
          target: claimGiftRoute.to({ gift: id }),
          label: say.claim(),
          emoji: '🎁',
          style: 'success',
          disabled: isOver,
        },
      ],
    ],
  };
}

export function claimedScreen({ operation: { outcome }, player }: Done<Claim>): Screen {
  const { catalog } = player;
  const thing = thingIn(catalog, outcome);
  return {
    embeds: [
      {
        title: outcome.code === null ? say.claimedTitle() : say.redeemedTitle(),
        description: lines(
          say.received({ goods: bundleText(catalog, outcome.amounts) }),
          fallbackLines(catalog, outcome.fallbacks),
          balanceLine(player),
        ),
        color: COLORS.success,
      },
    ],
    rows: [
      [
        ...(thing.kind === 'box' ? openButtons(player, thing, 1) : [thing.kind !== 'currency' && cardButton(thing)]),
        LINKS.shop,
      ],
    ],
  };
}

export const operationViews = [
  showOperation(giftOperation, {
    emoji: '🎁',
    inStats: say.giftsInStats(),
    summary: ({ outcome }, { catalog }) => say.giftSummary({ goods: bundleText(catalog, outcome.amounts) }),
  }),
  showOperation(redeemOperation, {
    emoji: '🎟️',
    inStats: say.codesInStats(),
    summary: ({ outcome }, { catalog }) =>
      say.redeemSummary({ code: clipped(outcome.code ?? '', 30), goods: bundleText(catalog, outcome.amounts) }),
  }),
];
