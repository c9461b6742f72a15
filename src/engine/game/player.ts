import type { Catalog } from '../../catalog/catalog.ts';
import type { Bundle } from '../../kernel/bundle.ts';
import { type Day, dayOf } from '../../kernel/calendar.ts';
import type { JsonObject } from '../../kernel/json.ts';
import type { AccountId } from '../ledger/operation.ts';
import { defineStored } from './stored.ts';
import type { Typist } from './typed-amount.ts';

/** Who asks for an action. */
export interface Actor extends AccountId, Typist {
  /** The interaction's id: the key of an action that has no intent of its own. */
  readonly requestId: string;
  /** The id of the message that was pressed, or else of the interaction. Absent when no user asked. */
  readonly originId?: string;
  readonly roleIds: readonly string[];
}

/** A server's shop at one moment. */
export interface Server {
  readonly guildId: string;
  readonly catalog: Catalog;
  readonly catalogVersion: number;
  readonly settings: JsonObject;
  /** Changes with the catalog and the settings. */
  readonly guildStamp: string;
  readonly now: Date;
}

/** All that a pure rule needs to know of one player, read in one statement. */
export interface Player extends Server, AccountId {
  /** The number of the latest operation; 0 before first contact. */
  readonly version: number;
  /** Tells this version from the same one in another history of the account. */
  readonly stamp: number;
  readonly holdings: Bundle;
  /** Theirs, but set aside for their orders. `holdings` leaves it out. */
  readonly escrow: Bundle;
  readonly everHeld: ReadonlySet<string>;
  readonly state: JsonObject;
}

export const timeZoneSetting = defineStored<string>('timeZone', 'UTC');

/** `auto`, or Discord's name for a locale. */
export const languageSetting = defineStored<string>('language', 'auto');

export function today(server: Server): Day {
  return dayOf(server.now, timeZoneSetting.read(server.settings));
}
