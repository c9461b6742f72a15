import { channelMention, roleMention } from 'discord.js';
import { explain } from '../../../../discord/feature.ts';
import { clip, lines, plain } from '../../../../discord/legacy/text.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { COLORS, notice } from '../../../../discord/widgets/notice.ts';
import { timeZoneSetting } from '../../../../engine/game/player.ts';
import type { Stored } from '../../../../engine/game/stored.ts';
import type { JsonObject } from '../../../../kernel/json.ts';
import { dropsChannelSetting } from '../../../announcements/api.ts';
import { revealStyleSetting } from '../../../opening/api.ts';
import { tradeAfterDaysSetting, tradingSetting } from '../../../trade/api.ts';
import {
  adminChannelSetting,
  adminRoleSetting,
  everyoneAsAdmin,
  notManager,
  setAndCleared,
  unknownTimeZone,
} from '../../settings/rules.ts';
import { ADMIN_LINKS, clearSettingRoute } from '../routes.ts';

export interface Setting {
  /** The name of its option in `/admin settings`. */
  readonly option: string;
  readonly label: string;
  readonly purpose: string;
  readonly stored: Pick<Stored<string | number | null>, 'key' | 'read'>;
  readonly show: (value: string) => string;
}

export const SETTINGS = {
  timeZone: {
    option: 'time-zone',
    label: 'Time zone',
    purpose: 'Dailies, restocks and daily limits start again at midnight here',
    stored: timeZoneSetting,
    show: plain,
  },
  adminRole: {
    option: 'admin-role',
    label: 'Admin role',
    purpose: 'Its members can use /admin without Manage Server',
    stored: adminRoleSetting,
    show: roleMention,
  },
  dropsChannel: {
    option: 'drops-channel',
    label: 'Top-drops channel',
    purpose: 'Drops of the rarest rarity are announced here',
    stored: dropsChannelSetting,
    show: channelMention,
  },
  adminChannel: {
    option: 'admin-channel',
    label: 'Admin channel',
    purpose: 'Every admin action is posted here',
    stored: adminChannelSetting,
    show: channelMention,
  },
  revealStyle: {
    option: 'reveal-style',
    label: 'Reveal style',
    purpose: 'How an opening is shown',
    stored: revealStyleSetting,
    show: plain,
  },
  trading: {
    option: 'trading',
    label: 'Trading',
    purpose: 'Whether players can swap and give things',
    stored: tradingSetting,
    show: plain,
  },
  tradeAfterDays: {
    option: 'trade-after-days',
    label: 'Days before trading',
    purpose: 'How long both players must have been in the server, against farming with spare accounts',
    stored: tradeAfterDaysSetting,
    show: plain,
  },
} as const satisfies Record<string, Setting>;

export const EVERY_SETTING: readonly Setting[] = Object.values(SETTINGS);

function valueIn(settings: JsonObject, { stored, show }: Setting): string {
  const value = stored.read(settings);
  return value === null ? 'none' : show(String(value));
}

/** `Time zone: Europe/Paris, Admin role: none` */
export function changesLine(changes: JsonObject): string {
  return EVERY_SETTING.filter(({ stored }) => stored.key in changes)
    .map((setting) => `${setting.label}: ${valueIn(changes, setting)}`)
    .join(', ');
}

export function settingsScreen(settings: JsonObject, changes: JsonObject, unreachable: readonly string[]): Screen {
  const saved = changesLine(changes);
  const warnings = unreachable.map(
    (id) => `⚠️ I could not post in ${channelMention(id)}. Give me View Channel, Send Messages and Embed Links there.`,
  );
  return {
    embeds: [
      {
        title: '⚙️ Settings',
        description: lines(saved ? `Saved. ${saved}` : 'Change one with the options of /admin settings.', ...warnings),
        fields: EVERY_SETTING.map((setting) => ({
          name: setting.label,
          value: lines(valueIn(settings, setting), `-# \`${setting.option}\` · ${setting.purpose}`),
        })),
        color: warnings.length > 0 ? COLORS.caution : COLORS.brand,
      },
    ],
    rows: [
      {
        target: clearSettingRoute.to({}),
        placeholder: 'Clear a setting…',
        choices: EVERY_SETTING.filter(({ stored }) => settings[stored.key]).map(({ option, label }) => ({
          value: option,
          label,
        })),
      },
      [ADMIN_LINKS.stats, ADMIN_LINKS.audit],
    ],
  };
}

export const explanations = [
  explain(notManager, () => notice('Only someone with Manage Server can change the admin role. Ask one of them.')),
  explain(everyoneAsAdmin, () => notice('That would make every member an admin. Choose a role of its own.')),
  explain(setAndCleared, () => notice('That both sets and clears one setting. Try again with only one of the two.')),
  explain(unknownTimeZone, ({ typed, candidates }) =>
    notice(
      lines(
        `No time zone is called “${plain(clip(typed, 80))}”. Type a large city and pick from the suggestions.`,
        ...candidates.map((zone) => `- \`${zone}\``),
      ),
    ),
  ),
];
