import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle, perform } from '../../../discord/feature.ts';
import type { Suggest } from '../../../discord/options.ts';
import { integerOption, optional, roleOption, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { withArt } from '../../../discord/widgets/cards.ts';
import { suggestThings } from '../../../discord/widgets/suggestions.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { defineAdminCommand, handleAsAdmin, postHere } from '../../admin/discord/index.ts';
import { serverOf } from '../../player/api.ts';
import {
  claimGift,
  draftGift,
  endGift,
  expireGift,
  forgetWrongCode,
  giftExpiryTask,
  listGifts,
  lookAtGift,
  openGift,
  redeem,
  thingIn,
  wrongCodeExpiryTask,
} from '../api.ts';
import { say } from '../messages.ts';
import { giftScreen, listScreen } from './admin-views.ts';
import { explanations } from './explanations.ts';
import { askCodeRoute, claimGiftRoute, endGiftRoute, giftListRoute, pickGiftRoute, redeemRoute } from './routes.ts';
import { CODE_FORM, claimedScreen, giftPost, operationViews } from './views.ts';

export { REDEEM_BUTTON } from './routes.ts';

const suggestGoods: Suggest = async (typed, { game, actor }) => {
  const { catalog } = await serverOf(game, actor);
  return suggestThings(
    catalog,
    typed,
    catalog.things.filter(({ retired }) => !retired),
  );
};

const GOODS = { item: textOption(say.itemOption(), suggestGoods), amount: textOption(say.amountOption()) };
const DAYS = optional(integerOption(say.daysOption(), 1, LIMITS.giftDays));

async function showList({ game, actor }: Context, page = 0): Promise<Screen> {
  return listScreen(await listGifts(game, actor, page));
}

async function redeemTyped({ game, actor }: Context, typed = ''): Promise<Screen> {
  return claimedScreen(await redeem(game, actor, typed));
}

export const feature: Feature = {
  commands: [
    defineAdminCommand({
      name: 'gift',
      description: say.giftCommand(),
      options: { ...GOODS, role: optional(roleOption(say.roleOption())), days: DAYS },
      async run(context, wanted) {
        const { game, actor } = context;
        const draft = await draftGift(game, actor, wanted);
        const { catalog } = draft.server;
        // Posted first, so that a channel that refuses it leaves no gift open.
        await postHere(context, await withArt(context, giftPost(draft), catalog, thingIn(catalog, draft.gift)));
        await openGift(game, actor, draft.gift);
        return giftScreen(draft, say.posted());
      },
    }),
    defineAdminCommand({
      name: 'code',
      description: say.codeCommand(),
      options: {
        code: textOption(say.newCodeOption()),
        ...GOODS,
        uses: optional(integerOption(say.usesOption(), 1, LIMITS.codeUses)),
        days: DAYS,
      },
      async run({ game, actor }, wanted) {
        const draft = await draftGift(game, actor, wanted);
        await openGift(game, actor, draft.gift);
        return giftScreen(draft, say.codeMade());
      },
    }),
    defineAdminCommand({ name: 'gifts', description: say.listCommand(), run: (context) => showList(context) }),
    defineCommand({
      name: 'redeem',
      description: say.redeemCommand(),
      help: { topic: 'money' },
      options: { code: textOption(say.codeOption()) },
      run: (context, { code }) => redeemTyped(context, code),
    }),
  ],
  handlers: [
    handle(claimGiftRoute, async ({ game, actor }, { gift }) => claimedScreen(await claimGift(game, actor, gift))),
    handle(askCodeRoute, () => CODE_FORM),
    handle(redeemRoute, (context, _args, { inputs }) => redeemTyped(context, inputs.code)),
    handleAsAdmin(giftListRoute, (context, { page }) => showList(context, page)),
    handleAsAdmin(pickGiftRoute, async ({ game, actor }, _args, { picked }) =>
      giftScreen(await lookAtGift(game, actor, picked)),
    ),
    handleAsAdmin(endGiftRoute, async ({ game, actor }, { gift }) => giftScreen(await endGift(game, actor, gift))),
  ],
  explanations,
  operationViews,
  performers: [
    perform(giftExpiryTask, (task, { game }) => expireGift(game, task)),
    perform(wrongCodeExpiryTask, (task, { game }) => forgetWrongCode(game, task)),
  ],
};
