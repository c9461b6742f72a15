import type { JsonObject } from '../../../core/json.ts';
import { postToChannel } from '../../../discord/channel.ts';
import type { Context } from '../../../discord/context.ts';
import { DISCORD } from '../../../discord/limits.ts';
import {
  channelOption,
  choiceOption,
  integerOption,
  optional,
  roleOption,
  textOption,
} from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screen.ts';
import { outdated } from '../../../game/refusals.ts';
import { COLORS } from '../../../ui/notice.ts';
import { REVEAL_STYLES } from '../../opening/index.ts';
import { TRADING_SWITCH } from '../../trade/index.ts';
import { defineAdminCommand, handleAsAdmin, managesServer } from '../access.ts';
import { clearSettingRoute, settingsRoute } from '../routes.ts';
import { adminRoleSetting, everyoneAsAdmin, notManager, setAndCleared, zoneNamed, zonesLike } from './rules.ts';
import { changeSettings, readSettings } from './service.ts';
import { EVERY_SETTING, SETTINGS, settingsScreen } from './views.ts';

async function change(context: Context, wanted: JsonObject): Promise<Screen> {
  const { game, actor } = context;
  if (adminRoleSetting.key in wanted && !managesServer(context)) throw notManager();
  if (adminRoleSetting.read(wanted) === actor.guildId) throw everyoneAsAdmin();
  const changes = await changeSettings(game, actor, wanted);
  return settingsScreen(await readSettings(game.db, actor.guildId), changes, await greetChannels(context, changes));
}

/** Posts in each newly chosen channel, so that missing rights show at once. Returns those that refused. */
async function greetChannels({ client }: Context, changes: JsonObject): Promise<string[]> {
  const unreachable: string[] = [];
  for (const { slice, purpose } of [SETTINGS.dropsChannel, SETTINGS.adminChannel]) {
    const id = slice.read(changes);
    if (id === null) continue;
    await postToChannel(client, id, { description: `${purpose}.`, color: COLORS.brand }).catch(() =>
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
    const wanted = EVERY_SETTING.map(({ option, slice }) => [slice.key, option === clear ? null : given[option]]);
    return change(context, Object.fromEntries(wanted.filter(([, value]) => value !== undefined)));
  },
});

export const commands = [settingsCommand];

export const handlers = [
  handleAsAdmin(settingsRoute, (context) => change(context, {})),
  handleAsAdmin(clearSettingRoute, (context, _args, { picked }) => {
    const setting = EVERY_SETTING.find(({ option }) => option === picked);
    if (!setting) throw outdated();
    return change(context, { [setting.slice.key]: null });
  }),
];
