import { applyMigrations } from '../../../platform/db/migrate.ts';
import { openSqliteFile } from '../sqliteFile.ts';

/** Each table's columns, as the database spells them. */
export type Layout = Map<string, string[]>;

/**
 * Finds what some migrations make by running them in memory. That is the same for both databases,
 * and leaves out whatever else shares a PostgreSQL schema with the park.
 */
export async function layoutAfter(migrations: readonly string[]): Promise<Layout> {
  const store = openSqliteFile(':memory:');
  try {
    return await store.write(async (db) => {
      await applyMigrations(db, migrations);
      const tables = await db.withoutPlugins().introspection.getTables();
      return new Map(
        tables
          .filter(({ isView }) => !isView)
          .map(({ name, columns }) => [name, columns.map((column) => column.name)]),
      );
    });
  } finally {
    await store.close();
  }
}
