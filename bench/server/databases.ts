import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';

/** Runs one query and gives its rows, or runs any statements that give none. */
export type Sql = <Row = never>(text: string) => Promise<Row[]>;

pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** Of the server that `TEST_DATABASE_URL` names. */
export function postgresUrl(database?: string): string {
  const url = new URL(process.env.TEST_DATABASE_URL ?? '');
  if (database) url.pathname = database;
  return url.href;
}

export const postgresSql =
  (database?: string): Sql =>
  async (text) => {
    const client = new pg.Client(postgresUrl(database));
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows ?? [];
  };

export const sqliteSql =
  (folder: string): Sql =>
  async <Row>(text: string) => {
    const database = new Database(join(folder, 'park.db'));
    try {
      // The server's first chores may be writing.
      database.exec('pragma busy_timeout = 10000; pragma cache_size = -262144');
      if (/^\s*select/.test(text)) return database.prepare(text).all() as Row[];
      database.exec(text);
      return [];
    } finally {
      database.close();
    }
  };

/** Without `fsync` a commit waits for no disk, which flatters every write. */
export async function describePostgres(): Promise<string> {
  const [settings] = await postgresSql()<Record<string, string>>(
    `select split_part(current_setting('server_version'), ' ', 1) as version,
      current_setting('fsync') as fsync, current_setting('shared_buffers') as buffers`,
  );
  const fsync = settings?.fsync === 'on' ? 'fsync on' : '**fsync off, so writes look too fast**';
  return `PostgreSQL ${settings?.version} (${settings?.buffers} of buffers, ${fsync})`;
}
