import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { lines } from '../../../messages/text.ts';
import { SETTINGS } from '../../admin/api.ts';
import { cannotPostHere, defineAdminCommand, postHere } from '../../admin/discord/index.ts';
import {
  blankSpawn,
  claimSpawn,
  countMessage,
  discardSpawn,
  noSpawns,
  notePosted,
  proveSpawn,
  recordSpawn,
  rereadSpawnTerms,
  spawnFull,
  spawnNow,
  spawnOver,
} from '../api.ts';
import { say } from '../messages.ts';
import { spawnPerformer } from './course.ts';
import { claimRoute, enteredScreen, proofRoute, proofScreen, spawnPost, winView } from './views.ts';

const spawnCommand = defineAdminCommand({
  name: 'spawn',
  description: say.command(),
  async run(context) {
    const { game, actor, channelId } = context;
    if (channelId === null) throw cannotPostHere();
    const shown = await spawnNow(game, actor, channelId);
    const { messageId } = await postHere(context, await spawnPost(context, shown)).catch(async (error: unknown) => {
      await discardSpawn(game, shown.spawn);
      throw error;
    });
    await notePosted(game, shown.spawn, messageId);
    await recordSpawn(game, actor, channelId);
    const hasChannel = SETTINGS.spawnChannel.read(shown.server.settings) !== null;
    return { embeds: [{ description: lines(say.posted(), !hasChannel && say.noChannel()), color: COLORS.success }] };
  },
});

export const feature: Feature = {
  commands: [spawnCommand],
  handlers: [
    handle(claimRoute, async ({ game, actor }, { spawn }) => enteredScreen(await claimSpawn(game, actor, spawn))),
    handle(proofRoute, async ({ game, actor }, { spawn }) =>
      proofScreen(await proveSpawn(game, { guildId: actor.guildId, id: spawn })),
    ),
  ],
  explanations: [
    explain(noSpawns, () => notice(say.noSpawns())),
    explain(blankSpawn, () => notice(say.blank())),
    explain(spawnOver, () => notice(say.over())),
    explain(spawnFull, () => notice(say.full({ most: LIMITS.claimsPerSpawn }))),
  ],
  operationViews: [winView],
  performers: [spawnPerformer],
  hear: ({ game }, heard) => countMessage(game, heard),
  // Any answer may have changed the catalog or the settings.
  greet: async ({ game, actor }) => rereadSpawnTerms(game, actor.guildId),
};
