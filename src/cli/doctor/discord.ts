import { type Standing, standingOf } from '../../discord/client/standing.ts';
import type { Config } from '../../platform/config.ts';
import { counted } from '../printing.ts';
import { type Finding, failed, ok, skipped, warning } from './finding.ts';

const MOST_LISTED = 10;

/** The second check reads what the first one fetched. */
export function discordChecks(): { checkLogin(config: Config): Promise<Finding>; checkPermissions(): Finding } {
  let standing: Standing | undefined;
  return {
    async checkLogin({ discord }): Promise<Finding> {
      if (!discord) return skipped('Set DISCORD_TOKEN to run on Discord.');
      standing = await standingOf(discord);
      return standing.hasEndpointUrl
        ? failed('Discord sends commands elsewhere. Clear the Interactions Endpoint URL in the developer portal.')
        : ok(`Discord knows the token, as ${standing.name}.`);
    },
    checkPermissions: () => (standing ? judgePermissions(standing) : skipped('This needs a login.')),
  };
}

/** Never a failure: commands are answered with no permission, and each server's admins choose what to grant. */
function judgePermissions({ guilds, inviteUrl }: Standing): Finding {
  if (guilds.length === 0) return warning(`The bot is in no server. Invite it: ${inviteUrl}`);
  const servers = counted(guilds.length, 'server');
  const lacking = guilds.filter(({ lacks }) => lacks.length > 0);
  if (lacking.length === 0) return ok(`The bot has its permissions in ${servers}.`);
  return warning(
    [
      `Announcements or role rewards will fail in ${lacking.length} of ${servers}:`,
      ...lacking.slice(0, MOST_LISTED).map(({ id, lacks }) => `${id} lacks ${lacks.join(', ')}`),
      ...(lacking.length > MOST_LISTED ? [`and ${lacking.length - MOST_LISTED} more`] : []),
      `An admin there can add them to the bot's role, or invite it again: ${inviteUrl}`,
    ].join('\n'),
  );
}
