import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { pause } from '../backend/pacing.ts';
import type { Store, Tables } from '../db/store.ts';

const MAX_ATTEMPTS = 20;
const SCHEMA_LOCK = 0x62696f70;
/** A serialization failure, a deadlock, or a unique key that a rival inserted first. */
const CLASHES = new Set(['40001', '40P01', '23505']);

export function openPostgres(connectionString: string): Store {
  // Counts, sums and fen would arrive as strings. All stay far below 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 30_000 });
  // A lost connection fails its query and is replaced; unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin()],
  });

  return {
    read: (work) =>
      db
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute(work),

    // Serializable with retries gives handlers what SQLite's single writer gives them.
    async write(work) {
      for (let attempt = 1; ; attempt++) {
        try {
          return await db.transaction().setIsolationLevel('serializable').execute(work);
        } catch (error) {
          if (
            attempt === MAX_ATTEMPTS ||
            !(error instanceof pg.DatabaseError) ||
            !CLASHES.has(error.code ?? '')
          )
            throw error;
          await pause(Math.random() * 15 * attempt);
        }
      }
    },

    alter: (work) =>
      db.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
        await work(transaction);
      }),

    close: () => db.destroy(),
  };
}
