import { PermissionFlagsBits } from 'discord.js';
import { type Command, type CommandGroup, defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Handler, handle } from '../../../discord/feature.ts';
import type { Option } from '../../../discord/options.ts';
import type { Route } from '../../../discord/screens/route.ts';
import type { Answer } from '../../../discord/screens/screen.ts';
import { checkAdminLog, isAdmin, type Rights, requireAdmin } from '../api.ts';
import { say } from '../messages.ts';

// Registered with no `default_member_permissions`: that would hide the command from the admin role, and a bot
// cannot grant an exception. Everyone sees it, and the wrappers below decide who may use it.
export const ADMIN: CommandGroup = { name: 'admin', description: say.group(), help: { topic: 'admin' } };

export function rightsOf({ permissions }: Context): Rights {
  return { managesServer: permissions.has(PermissionFlagsBits.ManageGuild) };
}

async function asAdmin(context: Context, run: () => Answer | Promise<Answer>): Promise<Answer> {
  await requireAdmin(context.game, context.actor, rightsOf(context));
  const answer = await run();
  checkAdminLog(context.game, context.actor.guildId);
  return answer;
}

function suggestingToAdmins(option: Option<unknown>): Option<unknown> {
  const { suggest } = option;
  if (!suggest) return option;
  return {
    ...option,
    suggest: async (typed, context, sibling) =>
      (await isAdmin(context.game, context.actor, rightsOf(context))) ? suggest(typed, context, sibling) : [],
  };
}

/** `defineCommand` for a subcommand of `/admin`. Only an admin can run it or see its suggestions. */
export const defineAdminCommand: typeof defineCommand = (definition): Command => {
  const command = defineCommand({ ...definition, group: ADMIN });
  const options = Object.entries(command.options).map(([name, option]) => [name, suggestingToAdmins(option)]);
  return {
    ...command,
    options: Object.fromEntries(options),
    run: (context, given, meant) => asAdmin(context, () => command.run(context, given, meant)),
  };
};

/** `handle` for an admin's button. Rights are checked on each press, as they may have gone since it was posted. */
export function handleAsAdmin<Arguments>(route: Route<Arguments>, run: Handler<Arguments>['run']): Handler {
  return handle(route, (context, args, entered) => asAdmin(context, () => run(context, args, entered)));
}
