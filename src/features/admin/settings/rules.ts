import { defineStored } from '../../../engine/game/stored.ts';
import type { JsonObject } from '../../../kernel/json.ts';
import { bestMatches, fold } from '../../../kernel/names.ts';
import { defineRefusal } from '../../../kernel/refusal.ts';

export const adminRoleSetting = defineStored<string | null>('adminRole', null);
export const adminChannelSetting = defineStored<string | null>('adminChannel', null);

export const notManager = defineRefusal('not-manager');
export const everyoneAsAdmin = defineRefusal('everyone-as-admin');
export const setAndCleared = defineRefusal('set-and-cleared');
export const unknownTimeZone = defineRefusal<{ typed: string; candidates: readonly string[] }>('unknown-time-zone');

/** A null clears a setting, which is then read as its default. */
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
export function zoneNamed(typed: string): string {
  const zone = ZONES.find(({ foldedName }) => foldedName === foldZone(typed));
  if (!zone) throw unknownTimeZone({ typed, candidates: zonesLike(typed, 10) });
  return zone.id;
}
