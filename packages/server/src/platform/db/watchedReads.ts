import {
  DummyDriver,
  Kysely,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
} from 'kysely';
import type { Db, Tables } from './store.ts';

export interface WatchedReads {
  /** The same transaction, in which each query and its rows are noted. */
  db: Db;
  /** Whether every query so far gives the same rows in another transaction. */
  holdIn(other: Db): Promise<boolean>;
}

/** Stands below the plugins, where a query is final and cannot be taken for a part of another. */
class WatchingDriver extends DummyDriver implements DatabaseConnection {
  readonly reads: { query: CompiledQuery; rows: unknown[] }[] = [];

  constructor(private readonly bare: Db) {
    super();
  }

  override async acquireConnection() {
    return this;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const result = await this.bare.executeQuery<Row>(query as CompiledQuery<Row>);
    this.reads.push({ query, rows: result.rows });
    return result;
  }

  streamQuery(): never {
    throw new Error('A streamed result cannot be watched.');
  }
}

export function watchReads(db: Db): WatchedReads {
  const executor = db.getExecutor();
  const driver = new WatchingDriver(db.withoutPlugins());
  return {
    db: new Kysely<Tables>({
      plugins: [...executor.plugins],
      dialect: {
        createDriver: () => driver,
        createAdapter: () => executor.adapter,
        createQueryCompiler: () => executor,
        createIntrospector: () => db.introspection,
      },
    }),
    async holdIn(other) {
      for (const { query, rows } of driver.reads) {
        const present = await other.withoutPlugins().executeQuery(query);
        if (JSON.stringify(present.rows) !== JSON.stringify(rows)) return false;
      }
      return true;
    },
  };
}
