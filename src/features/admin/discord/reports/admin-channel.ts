import { postToChannel } from '../../../../discord/channel.ts';
import type { Context } from '../../../../discord/context.ts';
import { takePendingActions } from '../../record.ts';
import { adminChannelSetting } from '../../settings/rules.ts';
import { actionsEmbed } from './audit-view.ts';

/** Also posts what the command line has recorded since, as that has no connection to Discord. */
export async function postPendingActions(context: Context): Promise<void> {
  const { game, actor } = context;
  const actions = await takePendingActions(game.db, actor.guildId);
  if (actions.length === 0) return;
  const { settings, catalog } = await game.player(actor);
  const channelId = adminChannelSetting.read(settings);
  if (channelId !== null) await postToChannel(context, channelId, actionsEmbed(catalog, actions));
}
