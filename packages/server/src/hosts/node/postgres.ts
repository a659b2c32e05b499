import {
  CompiledQuery,
  Kysely,
  PostgresDialect,
  PostgresQueryCompiler,
  sql,
  type CollateNode,
} from 'kysely';
import { pause } from '../../platform/backend/pacing.ts';
import { camelCaseRows, quotableName } from '../../platform/db/names.ts';
import { SLOW_READERS, type Db, type Store, type Tables } from '../../platform/db/store.ts';
import pg from 'pg';

/** After this many clashes, or this much lost time, a write runs alone and so cannot clash again. */
const SHARED_ATTEMPTS = 4;
const SHARED_MS = 1000;
const CONNECTIONS = 10;
const SCHEMA_LOCK = 0x62696f70;
/** A serialization failure, a deadlock, or a unique key that a rival inserted first. */
const CLASHES = new Set(['40001', '40P01', '23505']);

class Compiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier = quotableName;

  /** A collation keeps its capitals. */
  protected override visitCollate({ collation }: CollateNode): void {
    this.append(`collate "${super.sanitizeIdentifier(collation.name)}"`);
  }
}

class Dialect extends PostgresDialect {
  override createQueryCompiler = () => new Compiler();
}

/** Compiling a query to machine code takes ten times as long as running most of ours. */
const ANY_WORK = 'set jit = off';
/** Starting helper processes also takes longer than a quick query, and takes the cores from other calls. */
const QUICK_WORK = `${ANY_WORK}; set max_parallel_workers_per_gather = 0`;
/** By default even a count of 4 ms starts them, and then takes 18. */
const SLOW_WORK = `${ANY_WORK}; set parallel_setup_cost = 10000`;

function connect(connectionString: string, max: number, settings = QUICK_WORK): Db {
  // Counts, sums and fen would arrive as strings. All stay far below 2^53.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // A lost connection fails its query and is replaced; unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new Kysely<Tables>({
    dialect: new Dialect({
      pool,
      onCreateConnection: async (opened) =>
        void (await opened.executeQuery(CompiledQuery.raw(settings))),
    }),
    plugins: [camelCaseRows],
  });
}

export function openPostgres(connectionString: string): Store {
  // Apart, so that neither writers who wait for a lock nor slow reads keep a quick one from a connection.
  const reading = connect(connectionString, CONNECTIONS);
  const readingSlowly = connect(connectionString, SLOW_READERS, SLOW_WORK);
  const writing = connect(connectionString, CONNECTIONS);

  return {
    read: (work, { slow } = {}) =>
      (slow ? readingSlowly : reading)
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute(work),

    // Serializable with retries gives handlers what SQLite's single writer gives them.
    async write(work) {
      const start = performance.now();
      for (let attempt = 1; ; attempt++) {
        const alone = attempt > SHARED_ATTEMPTS || performance.now() - start > SHARED_MS;
        try {
          return await writing
            .transaction()
            .setIsolationLevel('serializable')
            .execute(async (db) => {
              // Unlike an advisory lock, a table's is taken before the snapshot is. Reads pass it.
              const mode = sql.raw(alone ? 'exclusive' : 'row exclusive');
              await sql`lock table migrations in ${mode} mode`.execute(db);
              return work(db);
            });
        } catch (error) {
          if (alone || !(error instanceof pg.DatabaseError) || !CLASHES.has(error.code ?? ''))
            throw error;
          await pause(Math.random() * 15 * attempt);
        }
      }
    },

    alter: (work) =>
      writing.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
        await work(transaction);
      }),

    close: async () =>
      void (await Promise.all([reading, readingSlowly, writing].map((db) => db.destroy()))),
  };
}
