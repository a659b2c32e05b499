import {
  Kysely,
  OperatorNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type BinaryOperationNode,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import { createPacer, pause } from '../backend/pacing.ts';
import { camelCaseRows, quotableName } from './names.ts';
import type { Db, Store, Tables } from './store.ts';

export interface Executed {
  rows: unknown[];
  changes: number;
}

/** A SQLite connection: libsql in Node, sql.js in a browser. Only one in another thread gives promises. */
export interface SqliteConnection {
  execute(sql: string, parameters: readonly unknown[]): Executed | Promise<Executed>;
  close(): void | Promise<void>;
}

const BUSY_RETRY_MS = 25;
const BUSY_ATTEMPTS = 4800;

class PooledConnection implements DatabaseConnection {
  private readonly pace = createPacer();

  constructor(readonly sqlite: SqliteConnection) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    await this.pace();
    const { rows, changes } = await this.sqlite.execute(sql, parameters);
    return { rows: rows as Row[], numAffectedRows: BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('Read large results in batches; the SQLite store does not stream.');
  }
}

/** Hands out connections in turn. Whoever finds none free waits without blocking the process. */
class PoolDriver implements Driver {
  private readonly free: PooledConnection[];
  private readonly waiting: ((connection: PooledConnection) => void)[] = [];

  constructor(
    private readonly connections: SqliteConnection[],
    private readonly begin: string,
  ) {
    this.free = connections.map((connection) => new PooledConnection(connection));
  }

  async init() {}

  async acquireConnection() {
    return (
      this.free.pop() ?? new Promise<PooledConnection>((resolve) => this.waiting.push(resolve))
    );
  }

  async releaseConnection(connection: PooledConnection) {
    const next = this.waiting.shift();
    if (next) next(connection);
    else this.free.push(connection);
  }

  /** Another process may hold the write lock. SQLite's own busy wait would stall every request. */
  async beginTransaction({ sqlite }: PooledConnection) {
    for (let attempt = 1; ; attempt++) {
      try {
        await sqlite.execute(this.begin, []);
        return;
      } catch (error) {
        if (attempt === BUSY_ATTEMPTS || !String(error).includes('database is locked')) throw error;
        await pause(BUSY_RETRY_MS);
      }
    }
  }

  async commitTransaction({ sqlite }: PooledConnection) {
    await sqlite.execute('commit', []);
  }

  async rollbackTransaction({ sqlite }: PooledConnection) {
    try {
      await sqlite.execute('rollback', []);
    } catch (error) {
      // After a full disk SQLite has rolled back already, and the first error is the one to report.
      if (!String(error).includes('no transaction is active')) throw error;
    }
  }

  /** Waits for the work under way, whose caller may have hung up. */
  async destroy() {
    const idle = await Promise.all(this.connections.map(() => this.acquireConnection()));
    for (const { sqlite } of idle) await sqlite.close();
  }
}

/** SQLite has no `~`. Its glob reads the patterns that `mentions` makes. */
class Compiler extends SqliteQueryCompiler {
  protected override sanitizeIdentifier = quotableName;

  /** PostgreSQL's "C" is SQLite's default. */
  protected override visitCollate(): void {}

  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    if (!OperatorNode.is(node.operator) || node.operator.operator !== '~')
      return super.visitBinaryOperation(node);
    this.visitNode(node.leftOperand);
    this.append(" glob '*' || ");
    this.visitNode(node.rightOperand);
    this.append(" || '*'");
  }
}

const connect = (driver: Driver): Db =>
  new Kysely<Tables>({
    plugins: [camelCaseRows],
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });

/** One writer, and readers of their own. Without readers, reads queue for the writer's connection. */
export function createSqliteStore(
  writer: SqliteConnection,
  readers: SqliteConnection[] = [],
  slowReaders: SqliteConnection[] = [],
): Store {
  const writing = connect(new PoolDriver([writer], 'begin immediate'));
  const reading = readers.length > 0 ? connect(new PoolDriver(readers, 'begin')) : writing;
  const readingSlowly =
    slowReaders.length > 0 ? connect(new PoolDriver(slowReaders, 'begin')) : reading;
  const write: Store['write'] = (work) => writing.transaction().execute(work);
  return {
    read: (work, { slow } = {}) => (slow ? readingSlowly : reading).transaction().execute(work),
    write,
    alter: write,
    async close() {
      for (const db of new Set([readingSlowly, reading, writing])) await db.destroy();
    },
  };
}
