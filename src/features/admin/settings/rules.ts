import { timeZoneSetting } from '../../../engine/game/player.ts';
import { defineStored } from '../../../engine/game/stored.ts';
import type { JsonObject } from '../../../kernel/json.ts';
import { bestMatches, fold } from '../../../kernel/names.ts';
import { defineRefusal } from '../../../kernel/refusal.ts';
import { dropsChannelSetting } from '../../announcements/api.ts';
import { revealStyleSetting } from '../../opening/api.ts';
import { tradeAfterDaysSetting, tradingSetting } from '../../trade/api.ts';

export const adminRoleSetting = defineStored<string | null>('adminRole', null);
export const adminChannelSetting = defineStored<string | null>('adminChannel', null);

export const SETTINGS = {
  timeZone: timeZoneSetting,
  adminRole: adminRoleSetting,
  dropsChannel: dropsChannelSetting,
  adminChannel: adminChannelSetting,
  revealStyle: revealStyleSetting,
  trading: tradingSetting,
  tradeAfterDays: tradeAfterDaysSetting,
} as const;

export type SettingName = keyof typeof SETTINGS;

export interface Rights {
  /** Whether they have Discord's Manage Server permission. */
  readonly managesServer: boolean;
}

export interface SettingsChange {
  /** The time zone is as typed. */
  readonly set?: { readonly [Name in SettingName]?: NonNullable<ReturnType<(typeof SETTINGS)[Name]['read']>> };
  readonly clear?: SettingName;
}

export const notManager = defineRefusal('not-manager');
export const everyoneAsAdmin = defineRefusal('everyone-as-admin');
export const setAndCleared = defineRefusal('set-and-cleared');
export const unknownTimeZone = defineRefusal<{ typed: string; candidates: readonly string[] }>('unknown-time-zone');

/** The values to store, by key. A null clears a setting, which is then read as its default. */
export function settingsWanted(
  guildId: string,
  { set = {}, clear, managesServer }: SettingsChange & Rights,
): JsonObject {
  const given = { ...set, timeZone: set.timeZone === undefined ? undefined : zoneNamed(set.timeZone) };
  if (clear && given[clear] !== undefined) throw setAndCleared();
  if ((given.adminRole !== undefined || clear === 'adminRole') && !managesServer) throw notManager();
  // The @everyone role has the server's id.
  if (given.adminRole === guildId) throw everyoneAsAdmin();
  const wanted = Object.entries(SETTINGS).map(([name, { key }]) => [
    key,
    name === clear ? null : given[name as SettingName],
  ]);
  return Object.fromEntries(wanted.filter(([, value]) => value !== undefined));
}

export function changesTo(settings: JsonObject, wanted: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(wanted).filter(([key, value]) => value !== (settings[key] ?? null)));
}

// The runtime knows these, but lists them only under the names that their cities once had.
const RENAMED_ZONES = ['Asia/Ho_Chi_Minh', 'Asia/Kathmandu', 'Asia/Kolkata', 'Asia/Yangon', 'Europe/Kyiv'];

const foldZone = (text: string): string => fold(text.replaceAll('_', ' '));

const ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), ...RENAMED_ZONES])].map((id) => ({
  id,
  foldedName: foldZone(id),
}));

export function zonesLike(typed: string, most: number): string[] {
  return bestMatches(foldZone(typed), ZONES, most).map(({ id }) => id);
}

/** Takes a full name in any letter case. An abbreviation is refused: BST is both British and Bangladeshi. */
function zoneNamed(typed: string): string {
  const zone = ZONES.find(({ foldedName }) => foldedName === foldZone(typed));
  if (!zone) throw unknownTimeZone({ typed, candidates: zonesLike(typed, 10) });
  return zone.id;
}
