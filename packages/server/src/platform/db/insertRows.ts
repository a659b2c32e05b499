import { CompiledQuery, sql } from 'kysely';
import type { Db } from './store.ts';

/** Below either database's limit. */
const MAX_PARAMETERS = 30_000;

type Row = readonly unknown[];

/** A value that all rows share is bound once, as binding is a large part of a bulk insert. */
function valuesOf(rows: Row[], sign: string): { text: string; parameters: unknown[] } {
  const parameters: unknown[] = [];
  const shared = (rows[0] ?? []).map((value, column) =>
    rows.every((row) => row[column] === value) ? sign + parameters.push(value) : undefined,
  );
  // SQLite is slow to prepare many numbered marks. A bare one follows the highest number so far,
  // so only the first row needs them.
  const markOf = (value: unknown) => {
    const number = parameters.push(value);
    return sign === '?' ? sign : sign + number;
  };
  const [first = [], ...others] = rows;
  const marks = [
    first.map((value, column) => shared[column] ?? sign + parameters.push(value)),
    ...others.map((row) => row.map((value, column) => shared[column] ?? markOf(value))),
  ];
  return { text: marks.map((row) => `(${row.join()})`).join(), parameters };
}

/** Inserts rows of plain values. Kysely's builder spends more on each value than the database does. */
export async function insertRows(
  db: Db,
  table: string,
  columns: readonly string[],
  rows: readonly Row[],
): Promise<void> {
  const names = sql.join(columns.map((column) => sql.ref(column)));
  const start = sql`insert into ${sql.table(table)} (${names}) values `.compile(db).sql;
  const sign = sql`${0}`.compile(db).sql.charAt(0);
  const step = Math.floor(MAX_PARAMETERS / columns.length);
  for (let first = 0; first < rows.length; first += step) {
    const { text, parameters } = valuesOf(rows.slice(first, first + step), sign);
    await db.executeQuery(CompiledQuery.raw(start + text, parameters));
  }
}
