import type { Command } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import type { Feature } from '../../../discord/feature.ts';
import { explain } from '../../../discord/feature.ts';
import type { Attachment } from '../../../discord/options.ts';
import { attachmentOption, integerOption, optional, roleOption, textOption } from '../../../discord/options.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { defineAdminCommand, handleAsAdmin } from '../../admin/discord/index.ts';
import { withDownload } from '../../reseed/api.ts';
import { showApplied } from '../../reseed/discord/index.ts';
import { applyEdit, invalidEdit, proposeBox, proposeItem, proposeRemoval, storePicture } from '../api.ts';
import { say } from '../messages.ts';
import { suggestRarities, suggestRemovables, suggestSubjects } from './suggestions.ts';
import { applyRoute, editScreen, refusedScreen } from './views.ts';

export { editScreen, refusedScreen } from './views.ts';

const MOST_COUNTED = 1_000_000_000;
const LONGEST_LIST = 600;

/** Stores an attached picture, and gives what an entry's `art` holds for it. */
export function takePicture({ game, actor }: Context, attachment: Attachment): Promise<string> {
  return withDownload(attachment, (upload) => storePicture(game, actor.guildId, upload));
}

const price = optional(textOption(say.priceOption()));
const looks = {
  description: optional(textOption(say.descriptionOption(), undefined, LIMITS.descriptionLength)),
  emoji: optional(textOption(say.emojiOption())),
  picture: optional(attachmentOption(say.pictureOption())),
};

const commands: Command[] = [
  defineAdminCommand({
    name: 'item',
    description: say.itemCommand(),
    options: {
      name: textOption(say.nameOption(), suggestSubjects('item')),
      rarity: optional(textOption(say.rarityOption(), suggestRarities)),
      price,
      sell: optional(textOption(say.sellOption())),
      weight: optional(textOption(say.weightOption())),
      tags: optional(textOption(say.itemTagsOption(), undefined, LONGEST_LIST)),
      ...looks,
      role: optional(roleOption(say.roleOption())),
      hours: optional(textOption(say.hoursOption())),
      stock: optional(integerOption(say.stockOption(), 0, MOST_COUNTED)),
      limit: optional(integerOption(say.limitOption(), 1, MOST_COUNTED)),
    },
    async run(context, { name, picture, ...values }) {
      const art = picture && (await takePicture(context, picture));
      return editScreen(context, await proposeItem(context.game, context.actor, name, { ...values, art }));
    },
  }),
  defineAdminCommand({
    name: 'box',
    description: say.boxCommand(),
    options: {
      name: textOption(say.nameOption(), suggestSubjects('box')),
      price,
      odds: optional(textOption(say.oddsOption(), undefined, LONGEST_LIST)),
      draws: optional(integerOption(say.drawsOption(), 1, LIMITS.drawsPerBox)),
      tags: optional(textOption(say.boxTagsOption(), undefined, LONGEST_LIST)),
      ...looks,
    },
    async run(context, { name, picture, ...values }) {
      const art = picture && (await takePicture(context, picture));
      return editScreen(context, await proposeBox(context.game, context.actor, name, { ...values, art }));
    },
  }),
  defineAdminCommand({
    name: 'remove',
    description: say.removeCommand(),
    options: { thing: textOption(say.thingOption(), suggestRemovables) },
    run: async (context, { thing }) => editScreen(context, await proposeRemoval(context.game, context.actor, thing)),
  }),
];

export const feature: Feature = {
  commands,
  handlers: [
    handleAsAdmin(applyRoute, async (context, { draft }) => {
      const result = await applyEdit(context.game, context.actor, draft);
      return 'preview' in result ? editScreen(context, result) : showApplied(context, result);
    }),
  ],
  explanations: [explain(invalidEdit, refusedScreen)],
};
