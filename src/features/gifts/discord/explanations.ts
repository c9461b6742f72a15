import { explain } from '../../../discord/feature.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { roleText, timeText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { code } from '../../../messages/text.ts';
import { serverOf } from '../../player/api.ts';
import {
  claimedBefore,
  codeInUse,
  giftNeedsRole,
  giftOver,
  giftRetired,
  isUsedUp,
  nothingToGain,
  pastOwnable,
  tooManyWrongCodes,
  unfitCode,
  unknownGift,
  wrongCode,
} from '../api.ts';
import { say } from '../messages.ts';
import { LIST_BUTTON, REDEEM_BUTTON } from './routes.ts';
import { giftPost } from './views.ts';

export const explanations = [
  explain(unfitCode, () => notice(say.unfitCode({ most: LIMITS.nameLength }))),
  explain(codeInUse, ({ gift }) => notice(say.codeInUse({ code: code(gift.code ?? '') }), LIST_BUTTON)),
  explain(pastOwnable, ({ thing, most }) => notice(say.pastOwnable({ thing: nameOf(thing), most }))),
  explain(giftRetired, ({ thing }) => notice(say.retired({ thing: nameOf(thing) }))),
  explain(unknownGift, () => notice(say.unknownGift())),
  explain(giftOver, async ({ gift }, { game, actor }) => {
    if (gift.code !== null) return notice(isUsedUp(gift) ? say.codeUsedUp() : say.codeOver(), LINKS.shop);
    // The first to come too late saves the others the press.
    return { ...notice(say.giftOver(), LINKS.shop), behind: giftPost({ server: await serverOf(game, actor), gift }) };
  }),
  explain(giftNeedsRole, ({ roleId }) => notice(say.needsRole({ role: roleText(roleId) }))),
  explain(claimedBefore, ({ gift }) =>
    notice(gift.code === null ? say.giftClaimedBefore() : say.codeRedeemedBefore(), LINKS.history, LINKS.shop),
  ),
  explain(nothingToGain, ({ thing }) => notice(say.nothingToGain({ thing: nameOf(thing) }), LINKS.inventory)),
  explain(wrongCode, ({ triesLeft }) =>
    notice(say.wrongCode({ triesLeft }), triesLeft > 0 && { ...REDEEM_BUTTON, label: say.tryAgain() }),
  ),
  explain(tooManyWrongCodes, ({ until }) =>
    notice(say.tooManyWrongCodes({ most: LIMITS.wrongCodes, minutes: LIMITS.wrongCodeMinutes, when: timeText(until) })),
  ),
];
