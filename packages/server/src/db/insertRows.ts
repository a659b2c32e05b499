import { CompiledQuery, sql } from 'kysely';
import type { Db } from './store.ts';

/** Below either database's limit. */
const MAX_PARAMETERS = 30_000;

/** Inserts rows of plain values. Kysely's builder spends more on each value than the database does. */
export async function insertRows(
  db: Db,
  table: string,
  columns: readonly string[],
  rows: readonly (readonly unknown[])[],
): Promise<void> {
  const names = sql.join(columns.map((column) => sql.ref(column)));
  const start = sql`insert into ${sql.table(table)} (${names}) values `.compile(db).sql;
  const numbered = sql`${0}`.compile(db).sql !== '?';
  const unnumbered = `(${columns.map(() => '?').join()})`;
  const marksOf = (row: number) =>
    numbered
      ? `(${columns.map((_, column) => `$${row * columns.length + column + 1}`).join()})`
      : unnumbered;

  const step = Math.floor(MAX_PARAMETERS / columns.length);
  for (let first = 0; first < rows.length; first += step) {
    const batch = rows.slice(first, first + step);
    const statement = start + batch.map((_, row) => marksOf(row)).join();
    await db.executeQuery(CompiledQuery.raw(statement, ([] as unknown[]).concat(...batch)));
  }
}
