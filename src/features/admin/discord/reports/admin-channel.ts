import { deliverToChannel } from '../../../../discord/channel.ts';
import { type Performer, perform } from '../../../../discord/feature.ts';
import { adminLogTask, logPostOf } from '../../api.ts';
import { actionsEmbed } from './audit-view.ts';

export const adminLogPerformer: Performer = perform(adminLogTask, async (task, services) => {
  const post = await logPostOf(services.game, task);
  if (!post) return 'done';
  for (const channelId of post.channelIds)
    await deliverToChannel(services, task, channelId, actionsEmbed(post.catalog, [post.action]));
  return 'done';
});
