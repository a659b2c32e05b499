import {
  addDays,
  countCharacters,
  matchKey,
  startOfParkDay,
  type CalendarDate,
  type Paging,
  type WireList,
} from '@biopark/domain/internal';
import {
  expressionBuilder,
  sql,
  type Expression,
  type Insertable,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import { insertRows } from './insertRows.ts';
import { idsInOrder, rowsWithIds, type Order } from './ordering.ts';
import type { Db, Tables } from './store.ts';

const likeAnywhere = (text: string) => `%${text.replace(/[!%_]/g, '!$&')}%`;

/** A plain substring match, `%` and `_` included, on a column that holds a `matchKey`. */
export function contains(column: string, text: string): Expression<SqlBool> {
  const pattern = likeAnywhere(matchKey(text));
  return sql<SqlBool>`${sql.ref(column)} like ${pattern} escape '!'`;
}

/** Matches the instants that fall on a date in the park. */
export const onParkDay = (column: string, date: CalendarDate): Expression<SqlBool> =>
  sql<SqlBool>`(${sql.ref(column)} >= ${startOfParkDay(date)} and ${sql.ref(column)} < ${startOfParkDay(addDays(date, 1))})`;

/**
 * A text column to sort or group by. SQLite would walk all of an index that has this order; an
 * expression has no index, which leaves it free to seek the few rows that are asked for. Without the
 * cast, it could not index the result for a join.
 */
export const unindexed = (column: string) => sql<string>`cast(${sql.ref(column)} || '' as text)`;

type Select<Schema, Table extends keyof Schema, Row> = SelectQueryBuilder<Schema, Table, Row>;

/** The query that counts another's rows. */
export const counting = <Schema, Table extends keyof Schema, Row>(
  query: Select<Schema, Table, Row>,
) =>
  query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>();

export const countOf = async <Schema, Table extends keyof Schema, Row>(
  query: Select<Schema, Table, Row>,
): Promise<number> => (await counting(query).executeTakeFirstOrThrow()).total;

/** A list's input as its handler gets it: with the `order` that the caller asked for, if the database sorts it. */
export type Ordered<Input> = Input & { order?: Order };

export async function rowsOfPage<Schema, Table extends keyof Schema, Row>(
  query: Select<Schema, Table, Row>,
  { pageNum, pageSize: limit, order }: Ordered<Paging>,
): Promise<Row[]> {
  const offset = (pageNum - 1) * limit;
  if (order) return rowsWithIds(query, order.id, await idsInOrder(query, order, { offset, limit }));
  return (await query.limit(limit).offset(offset).execute()) as Row[];
}

/** One page of rows that are at hand. */
export const pageOf = <Row>(
  rows: readonly Row[],
  { pageNum, pageSize }: Paging,
): WireList<Row> => ({
  list: rows.slice((pageNum - 1) * pageSize, pageNum * pageSize),
  total: rows.length,
});

/** One page of an ordered query, and the count of all its rows. */
export async function listOf<Schema, Table extends keyof Schema, Row, Shown = Row>(
  query: Select<Schema, Table, Row>,
  paging: Paging,
  show = (row: Row) => row as unknown as Shown,
): Promise<WireList<Shown>> {
  const rows = await rowsOfPage(query, paging);
  // A first page that is not full has all there is, which spares a search its second pass.
  const isAll = paging.pageNum === 1 && rows.length < paging.pageSize;
  return { list: rows.map((row) => show(row)), total: isAll ? rows.length : await countOf(query) };
}

/** Small enough for either database's limit on parameters. */
export const BATCH_SIZE = 500;

export function* inBatches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE)
    yield items.slice(start, start + BATCH_SIZE);
}

/** An expression, or a gap that a column's default fills, needs the query builder. */
const isPlain = (value: unknown) =>
  value === null || typeof value === 'string' || typeof value === 'number';

export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (const batch of inBatches(rows)) {
    const records = batch as Record<string, unknown>[];
    const columns = Object.keys(records[0] ?? {});
    const values = records.map((record) => columns.map((column) => record[column]));
    const uniform =
      records.every((record) => Object.keys(record).length === columns.length) &&
      values.every((row) => row.every(isPlain));
    if (uniform) await insertRows(db, table, columns, values);
    else await db.insertInto(table).values(batch).execute();
  }
}

const WIDTH_SHIFT = 0xfee0;

const shifted = (character: string, by: number) =>
  String.fromCodePoint((character.codePointAt(0) ?? 0) + by);

/**
 * A bracket of the character in either case and width. It reads alike as SQLite's glob and as
 * PostgreSQL's regular expression, whereas each one's `lower()` folds other letters.
 */
function anyFormOf(typed: string): string {
  const narrow = /[！-～]/.test(typed) ? shifted(typed, -WIDTH_SHIFT) : typed;
  const cases = [...new Set([narrow, narrow.toLowerCase(), narrow.toUpperCase()])].filter(
    (form) => countCharacters(form) === 1,
  );
  const wide = cases.filter((form) => /[!-~]/.test(form)).map((form) => shifted(form, WIDTH_SHIFT));
  if (cases.length + wide.length === 1) return typed;
  // `]` must stand first, `^` not first, and `-` last.
  const forms = narrow === ']' ? [...cases, ...wide] : [...wide, ...cases];
  return `[${forms.join('').replace('\\', '\\\\')}]`;
}

/** A plain substring match, whatever the letters' case and width, in any of some columns of ordinary text. */
export function mentions(columns: readonly string[], text: string): Expression<SqlBool> {
  const pattern = Array.from(text, anyFormOf).join('');
  const eb = expressionBuilder<Tables>();
  return eb.parens(eb.or(columns.map((column) => eb(sql.ref(column), '~', pattern))));
}

/** Walks a query from the newest id down, or in the order asked for, so that a large export never sits in memory whole. */
export async function* newestBatches<
  Schema,
  Table extends keyof Schema,
  Row extends { id: string },
>(query: Select<Schema, Table, Row>, { order }: Ordered<object> = {}): AsyncGenerator<Row[]> {
  if (order) {
    for (const ids of inBatches(await idsInOrder(query, order)))
      yield await rowsWithIds(query, order.id, ids);
    return;
  }
  const newest = query.orderBy(sql.ref('id'), 'desc').limit(BATCH_SIZE);
  let batch = (await newest.execute()) as Row[];
  for (let last = batch.at(-1); last; last = batch.at(-1)) {
    yield batch;
    batch = (await newest.where(sql<SqlBool>`id < ${last.id}`).execute()) as Row[];
  }
}
