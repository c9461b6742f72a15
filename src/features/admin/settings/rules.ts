import { languageSetting, timeZoneSetting } from '../../../engine/game/player.ts';
import { defineStored } from '../../../engine/game/stored.ts';
import type { JsonObject } from '../../../kernel/json.ts';
import { defineRefusal } from '../../../kernel/refusal.ts';
import { dropsChannelSetting } from '../../announcements/api.ts';
import { revealStyleSetting } from '../../opening/api.ts';
import { tradeAfterDaysSetting, tradingSetting } from '../../trade/api.ts';
import { zoneNamed } from './zones.ts';

export const adminRoleSetting = defineStored<string | null>('adminRole', null);
export const adminChannelSetting = defineStored<string | null>('adminChannel', null);

export const SETTINGS = {
  timeZone: timeZoneSetting,
  language: languageSetting,
  adminRole: adminRoleSetting,
  dropsChannel: dropsChannelSetting,
  spawnChannel: defineStored<string | null>('spawnChannel', null),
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
