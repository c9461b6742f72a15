import { channelMention, roleMention } from 'discord.js';
import type { JsonObject } from '../../../core/json.ts';
import { explain } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screen.ts';
import { clip, lines, plain } from '../../../discord/text.ts';
import { timeZoneSetting } from '../../../game/player.ts';
import type { Slice } from '../../../game/slice.ts';
import { COLORS, notice } from '../../../ui/notice.ts';
import { dropsChannelSetting } from '../../announcements/index.ts';
import { revealStyleSetting } from '../../opening/index.ts';
import { tradeAfterDaysSetting, tradingSetting } from '../../trade/index.ts';
import { ADMIN_LINKS, clearSettingRoute } from '../routes.ts';
import {
  adminChannelSetting,
  adminRoleSetting,
  everyoneAsAdmin,
  notManager,
  setAndCleared,
  unknownTimeZone,
} from './rules.ts';

export interface Setting {
  /** The name of its option in `/admin settings`. */
  readonly option: string;
  readonly label: string;
  readonly purpose: string;
  readonly slice: Pick<Slice<string | number | null>, 'key' | 'read'>;
  readonly show: (value: string) => string;
}

export const SETTINGS = {
  timeZone: {
    option: 'time-zone',
    label: 'Time zone',
    purpose: 'Dailies, restocks and daily limits start again at midnight here',
    slice: timeZoneSetting,
    show: plain,
  },
  adminRole: {
    option: 'admin-role',
    label: 'Admin role',
    purpose: 'Its members can use /admin without Manage Server',
    slice: adminRoleSetting,
    show: roleMention,
  },
  dropsChannel: {
    option: 'drops-channel',
    label: 'Top-drops channel',
    purpose: 'Drops of the rarest rarity are announced here',
    slice: dropsChannelSetting,
    show: channelMention,
  },
  adminChannel: {
    option: 'admin-channel',
    label: 'Admin channel',
    purpose: 'Every admin action is posted here',
    slice: adminChannelSetting,
    show: channelMention,
  },
  revealStyle: {
    option: 'reveal-style',
    label: 'Reveal style',
    purpose: 'How an opening is shown',
    slice: revealStyleSetting,
    show: plain,
  },
  trading: {
    option: 'trading',
    label: 'Trading',
    purpose: 'Whether players can swap and give things',
    slice: tradingSetting,
    show: plain,
  },
  tradeAfterDays: {
    option: 'trade-after-days',
    label: 'Days before trading',
    purpose: 'How long both players must have been in the server, against farming with spare accounts',
    slice: tradeAfterDaysSetting,
    show: plain,
  },
} as const satisfies Record<string, Setting>;

export const EVERY_SETTING: readonly Setting[] = Object.values(SETTINGS);

function valueIn(settings: JsonObject, { slice, show }: Setting): string {
  const value = slice.read(settings);
  return value === null ? 'none' : show(String(value));
}

/** `Time zone: Europe/Paris, Admin role: none` */
export function changesLine(changes: JsonObject): string {
  return EVERY_SETTING.filter(({ slice }) => slice.key in changes)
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
        choices: EVERY_SETTING.filter(({ slice }) => settings[slice.key]).map(({ option, label }) => ({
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
