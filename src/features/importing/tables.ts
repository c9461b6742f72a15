import { json, pgTable, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { binary, identifier } from '../../platform/db/database.ts';
import type { Choices, Layout, Material } from './model.ts';

/** An import whose preview can still be changed. The catalog that it gives is a draft like any other. */
export const pendingImports = pgTable(
  'pending_imports',
  {
    guildId: identifier('guild_id').notNull(),
    /** The request that brought the file. */
    id: identifier('id').notNull(),
    name: text('name').notNull(),
    table: binary('list'),
    pictures: json('pictures').$type<Material['pictures']>().notNull(),
    notes: json('notes').$type<Material['notes']>().notNull(),
    choices: json('choices').$type<Choices>().notNull(),
    layout: json('layout').$type<Layout>().notNull(),
    /** Of its latest preview, if that can be applied. */
    draft: identifier('draft'),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.guildId, table.id] })],
);
