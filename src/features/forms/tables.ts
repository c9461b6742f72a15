import { integer, json, pgTable, primaryKey, timestamp } from 'drizzle-orm/pg-core';
import { identifier } from '../../platform/db/database.ts';
import type { Change } from '../editing/api.ts';

/** What was entered in one form, by the names of its inputs. */
export interface Typed {
  readonly form: string;
  readonly inputs: Readonly<Record<string, string>>;
}

/** One submitted form or pressed action, which has not been applied. A row never changes. */
export const editSteps = pgTable(
  'edit_steps',
  {
    guildId: identifier('guild_id').notNull(),
    /** The request that made it. */
    id: identifier('id').notNull(),
    /** The version that the changes were made to. */
    seen: integer('seen').notNull(),
    /** Those of the steps that led to this one. */
    earlier: json('earlier').$type<readonly Change[]>().notNull(),
    changes: json('changes').$type<readonly Change[]>().notNull(),
    typed: json('typed').$type<Typed>(),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.id] })],
);
