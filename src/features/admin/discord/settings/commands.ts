import { postToChannel } from '../../../../discord/channel.ts';
import type { Context } from '../../../../discord/context.ts';
import {
  channelOption,
  choiceOption,
  integerOption,
  optional,
  roleOption,
  textOption,
} from '../../../../discord/options.ts';
import { DISCORD } from '../../../../discord/screens/limits.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { COLORS } from '../../../../discord/widgets/notice.ts';
import { outdated } from '../../../../engine/game/refusals.ts';
import type { JsonObject } from '../../../../kernel/json.ts';
import { REVEAL_STYLES } from '../../../opening/api.ts';
import { TRADING_SWITCH } from '../../../trade/api.ts';
import {
  adminRoleSetting,
  everyoneAsAdmin,
  notManager,
  setAndCleared,
  zoneNamed,
  zonesLike,
} from '../../settings/rules.ts';
import { changeSettings, readSettings } from '../../settings/service.ts';
import { defineAdminCommand, handleAsAdmin, managesServer } from '../access.ts';
import { clearSettingRoute, settingsRoute } from '../routes.ts';
import { EVERY_SETTING, SETTINGS, settingsScreen } from './views.ts';

async function change(context: Context, wanted: JsonObject): Promise<Screen> {
  const { game, actor } = context;
  if (adminRoleSetting.key in wanted && !managesServer(context)) throw notManager();
  if (adminRoleSetting.read(wanted) === actor.guildId) throw everyoneAsAdmin();
  const changes = await changeSettings(game, actor, wanted);
  return settingsScreen(await readSettings(game.db, actor.guildId), changes, await greetChannels(context, changes));
}

/** Posts in each newly chosen channel, so that missing rights show at once. Returns those that refused. */
async function greetChannels(context: Context, changes: JsonObject): Promise<string[]> {
  const unreachable: string[] = [];
  for (const { stored, purpose } of [SETTINGS.dropsChannel, SETTINGS.adminChannel]) {
    const id = stored.read(changes);
    if (id === null) continue;
    await postToChannel(context, id, { description: `${purpose}.`, color: COLORS.brand }).catch(() =>
      unreachable.push(id),
    );
  }
  return unreachable;
}

const settingsCommand = defineAdminCommand({
  name: 'settings',
  description: "See or change this server's settings",
  options: {
    'time-zone': optional(
      textOption(SETTINGS.timeZone.purpose, (typed) =>
        zonesLike(typed, DISCORD.choices).map((zone) => ({ name: zone, value: zone })),
      ),
    ),
    'admin-role': optional(roleOption(SETTINGS.adminRole.purpose)),
    'drops-channel': optional(channelOption(SETTINGS.dropsChannel.purpose)),
    'admin-channel': optional(channelOption(SETTINGS.adminChannel.purpose)),
    'reveal-style': optional(choiceOption(SETTINGS.revealStyle.purpose, REVEAL_STYLES)),
    trading: optional(choiceOption(SETTINGS.trading.purpose, TRADING_SWITCH)),
    'trade-after-days': optional(integerOption(SETTINGS.tradeAfterDays.purpose, 0, 365)),
    clear: optional(
      choiceOption(
        'Put a setting back to its default',
        EVERY_SETTING.map(({ option }) => option),
      ),
    ),
  },
  async run(context, { clear, 'time-zone': zone, ...others }) {
    const given: JsonObject = { ...others, 'time-zone': zone === undefined ? undefined : zoneNamed(zone) };
    if (clear && given[clear] !== undefined) throw setAndCleared();
    const wanted = EVERY_SETTING.map(({ option, stored }) => [stored.key, option === clear ? null : given[option]]);
    return change(context, Object.fromEntries(wanted.filter(([, value]) => value !== undefined)));
  },
});

export const commands = [settingsCommand];

export const handlers = [
  handleAsAdmin(settingsRoute, (context) => change(context, {})),
  handleAsAdmin(clearSettingRoute, (context, _args, { picked }) => {
    const setting = EVERY_SETTING.find(({ option }) => option === picked);
    if (!setting) throw outdated();
    return change(context, { [setting.stored.key]: null });
  }),
];
