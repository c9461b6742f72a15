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
import { joined } from '../../../../messages/text.ts';
import { REVEAL_STYLES } from '../../../opening/api.ts';
import { TRADING_SWITCH } from '../../../trade/api.ts';
import { changeSettings, SETTINGS, type SettingName, type SettingsChange, zonesLike } from '../../api.ts';
import { say } from '../../messages.ts';
import { defineAdminCommand, handleAsAdmin, rightsOf } from '../access.ts';
import { clearSettingRoute, settingsRoute } from '../routes.ts';
import { choiceText, languageText, SETTING_VIEWS, settingsScreen } from './views.ts';

const GREETINGS = [
  [SETTINGS.dropsChannel, say.dropsChannelGreeting()],
  [SETTINGS.spawnChannel, say.spawnChannelGreeting()],
  [SETTINGS.adminChannel, say.adminChannelGreeting()],
] as const;

async function change(context: Context, wanted: SettingsChange): Promise<Screen> {
  const saved = await changeSettings(context.game, context.actor, { ...wanted, ...rightsOf(context) });
  await context.chooseLocales();
  return settingsScreen(saved, await greetChannels(context, saved.changes));
}

/** Posts in each newly chosen channel, so that missing rights show at once. Returns those that refused. */
async function greetChannels(context: Context, changes: JsonObject): Promise<string[]> {
  const unreachable: string[] = [];
  for (const [setting, description] of GREETINGS) {
    const id = setting.read(changes);
    if (id === null) continue;
    await postToChannel(
      context,
      { guildId: context.actor.guildId, channelId: id },
      { embeds: [{ description, color: COLORS.brand }] },
    ).catch(() => unreachable.push(id));
  }
  return unreachable;
}

function settingWithOption(option: string): SettingName {
  const setting = SETTING_VIEWS.find((each) => each.option === option);
  if (!setting) throw outdated();
  return setting.name;
}

const settingsCommand = defineAdminCommand({
  name: 'settings',
  description: say.settingsCommand(),
  options: {
    'time-zone': optional(
      textOption(say.timeZonePurpose(), (typed) =>
        zonesLike(typed, DISCORD.choices).map(({ id, about }) => ({ name: joined([id, about], ' · '), value: id })),
      ),
    ),
    language: optional(
      choiceOption(say.languagePurpose(), (locales) => ['auto', ...locales.map(({ tag }) => tag)], languageText),
    ),
    'admin-role': optional(roleOption(say.adminRolePurpose())),
    'drops-channel': optional(channelOption(say.dropsChannelPurpose())),
    'spawn-channel': optional(channelOption(say.spawnChannelPurpose())),
    'admin-channel': optional(channelOption(say.adminChannelPurpose())),
    'reveal-style': optional(choiceOption(say.revealStylePurpose(), REVEAL_STYLES, choiceText)),
    trading: optional(choiceOption(say.tradingPurpose(), TRADING_SWITCH, choiceText)),
    'trade-after-days': optional(integerOption(say.tradeAfterDaysOption(), 0, 365)),
    clear: optional(
      choiceOption(
        say.clearOption(),
        SETTING_VIEWS.map(({ option }) => option),
      ),
    ),
  },
  run: (context, given) =>
    change(context, {
      set: {
        timeZone: given['time-zone'],
        language: given.language,
        adminRole: given['admin-role'],
        dropsChannel: given['drops-channel'],
        spawnChannel: given['spawn-channel'],
        adminChannel: given['admin-channel'],
        revealStyle: given['reveal-style'],
        trading: given.trading,
        tradeAfterDays: given['trade-after-days'],
      },
      clear: given.clear === undefined ? undefined : settingWithOption(given.clear),
    }),
});

export const commands = [settingsCommand];

export const handlers = [
  handleAsAdmin(settingsRoute, (context) => change(context, {})),
  handleAsAdmin(clearSettingRoute, (context, _args, { picked }) =>
    change(context, { clear: settingWithOption(picked) }),
  ),
];
