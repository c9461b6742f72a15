import type { PGlite } from '@electric-sql/pglite';

const LOG_BYTES_BETWEEN_CHECKPOINTS = 32 * 2 ** 20;
/** A vacuum reads only the pages that changed, so this keeps each one short however large the table. */
const MOST_CHANGES_BETWEEN_VACUUMS = 20_000;

const CHECKPOINT = `
  select 'checkpoint' as chore from pg_control_checkpoint()
  where pg_current_wal_insert_lsn() - redo_lsn > ${LOG_BYTES_BETWEEN_CHECKPOINTS}`;

// The other thresholds are autovacuum's. The choice is random so that a busy table cannot starve the rest.
const TABLE_CHORE = `
  select chore || ' ' || oid::regclass as chore
  from pg_class, lateral (values
    ('vacuum', age(relfrozenxid) > 200000000 or pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid)
      > least(1000 + 0.2 * reltuples, ${MOST_CHANGES_BETWEEN_VACUUMS})),
    ('analyze', relnamespace = 'public'::regnamespace and pg_stat_get_mod_since_analyze(oid) > 50 + 0.1 * reltuples)
  ) as chores(chore, is_due)
  where relkind in ('r', 't') and is_due
  order by random() limit 1`;

/** One short step of the work of the checkpointer and of autovacuum. They are processes, which PGlite does not have. */
export async function keepUp(client: PGlite): Promise<void> {
  // A checkpoint can run inside a transaction, which keeps the log of a restore short too.
  for (const question of client.isInTransaction() ? [CHECKPOINT] : [CHECKPOINT, TABLE_CHORE]) {
    const [due] = (await client.query<{ chore: string }>(question)).rows;
    if (due) await client.exec(due.chore);
  }
}
