import { compareText } from '@biopark/domain/internal';
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';

type Select<Schema, Table extends keyof Schema, Row> = SelectQueryBuilder<Schema, Table, Row>;
type Source = string | ((now: Date) => Expression<unknown>);

/** How the database sorts a list that grows with the years. */
export interface ColumnSort {
  id: string;
  value(now: Date): Expression<unknown>;
  /** For text: what each value is called. The two databases share no collation, so names are compared here. */
  name?(now: Date): Expression<unknown>;
  /** For a number that is made of letters and digits: compared character by character. */
  code?: true;
  /** For a column that an index has in order. */
  indexed?: true;
  /** For a few states: the condition of each, in order. A page then reads only the states that it shows. */
  cases?: readonly Expression<SqlBool>[];
}

export interface Order extends ColumnSort {
  now: Date;
  direction: 'asc' | 'desc';
}

const placeAmong = (conditions: readonly Expression<unknown>[]) =>
  sql`case ${sql.join(
    conditions.map((condition, place) => sql`when ${condition} then ${sql.lit(place)}`),
    sql` `,
  )} end`;

/** From this many rows of one name, taking the newest beats sorting them all. */
const LARGE_GROUP = 5000;

/** Makes the sorts of a query over `table`. A bare column is that table's. */
export function sortsOver(table: string) {
  const id = `${table}.id`;
  const read = (source: Source) =>
    typeof source === 'string'
      ? () => sql.ref(source.includes('.') ? source : `${table}.${source}`)
      : source;
  const byValue = (source: Source): ColumnSort => ({ id, value: read(source) });
  const byName = (source: Source, name = source): ColumnSort => ({
    id,
    value: read(source),
    name: read(name),
  });
  return {
    byValue,
    byName,
    byIndexed: (column: string): ColumnSort => ({ ...byValue(column), indexed: true }),
    byCode: (source: Source): ColumnSort => ({ ...byValue(source), code: true }),
    /** By the company's present name. */
    byCompany: (column = `${table}.companyId`) =>
      byName(
        column,
        () => sql`(select name from companies as named where named.id = ${sql.ref(column)})`,
      ),
    /** Each row must meet exactly one of the conditions. */
    byCases: (...cases: Expression<SqlBool>[]): ColumnSort => ({
      ...byValue(() => placeAmong(cases)),
      cases,
    }),
    /** In the order of the states given. */
    byState: (source: Source, states: readonly string[]) =>
      byValue(
        (now) =>
          sql`case ${read(source)(now)} ${sql.join(
            states.map((state, place) => sql`when ${sql.lit(state)} then ${sql.lit(place)}`),
            sql` `,
          )} end`,
      ),
  };
}

/** A query's distinct values in order, each with its number of rows. Rows without one come last. */
async function groupsOf<Schema, Table extends keyof Schema, Row>(
  query: Select<Schema, Table, Row>,
  { value, name = value, now, direction }: Order,
) {
  const groups = await query
    .select([
      sql`${value(now)}`.as('value'),
      sql`${name(now)}`.as('name'),
      sql`count(*)`.as('size'),
    ])
    .groupBy(value(now))
    .$castTo<{ value: string | null; name: string | null; size: number }>()
    .execute();
  const sign = direction === 'asc' ? 1 : -1;
  return groups.sort(
    (a, b) =>
      Number(!a.name) - Number(!b.name) ||
      sign *
        (compareText(a.name ?? '', b.name ?? '') || compareText(a.value ?? '', b.value ?? '')) ||
      Number(a.value === null) - Number(b.value === null),
  );
}

/** The ids of some rows of a query, or of all. Equal values go newest first, so pages never overlap. */
export async function idsInOrder<Schema, Table extends keyof Schema, Row>(
  query: Select<Schema, Table, Row>,
  order: Order,
  { offset, limit }: { offset?: number; limit?: number } = {},
): Promise<string[]> {
  const { direction } = order;
  const [id, value] = [sql.ref(order.id), order.value(order.now)];
  const bare = query.clearSelect().clearOrderBy();
  const rows = bare.select(sql`${id}`.as('id')).$castTo<{ id: string; value: string | null }>();
  const cut = async (sorted: typeof rows, skipped = offset) =>
    (await (limit ? sorted.limit(limit).offset(skipped ?? 0) : sorted).execute()).map(
      (row) => row.id,
    );
  /** The rows of one condition after those of another. */
  async function inTurn(conditions: readonly Expression<SqlBool>[], skipped: number, size: number) {
    const ids: string[] = [];
    for (const condition of conditions) {
      const missing = skipped + size - ids.length;
      if (missing === 0) break;
      const found = await rows.where(condition).orderBy(id, 'desc').limit(missing).execute();
      for (const row of found) ids.push(row.id);
    }
    return ids.slice(skipped);
  }
  if (order.cases && limit)
    return inTurn(
      direction === 'asc' ? order.cases : [...order.cases].reverse(),
      offset ?? 0,
      limit,
    );
  if (order.indexed && limit) {
    // Walked backwards, PostgreSQL's index has the empty values first. A page before them needs none.
    const present = rows.where(value, 'is not', null);
    const ids = await cut(present.orderBy(value, direction).orderBy(id, 'desc'));
    if (ids.length === limit) return ids;
  }
  if (!order.name)
    return cut(
      rows
        .orderBy(value, (by) => (order.code ? by.collate('C') : by)[direction]().nullsLast())
        .orderBy(id, 'desc'),
    );

  const groups = await groupsOf(bare, order);
  if (!limit) {
    const places = new Map(groups.map((group, place) => [group.value, place]));
    const all = await rows
      .select(sql<string | null>`${value}`.as('value'))
      .orderBy(id, 'desc')
      .execute();
    return all
      .sort((a, b) => (places.get(a.value) ?? 0) - (places.get(b.value) ?? 0))
      .map((row) => row.id);
  }
  let [first, skipped] = [0, offset ?? 0];
  for (let group = groups[0]; group && skipped >= group.size; group = groups[++first])
    skipped -= group.size;
  const wanted: (string | null)[] = [];
  let held = 0;
  for (const group of groups.slice(first)) {
    if (held >= skipped + limit) break;
    wanted.push(group.value);
    held += group.size;
  }
  if (wanted.length === 0) return [];
  const matches = wanted.map((one) =>
    one === null ? sql<SqlBool>`${value} is null` : sql<SqlBool>`${value} = ${one}`,
  );
  if (wanted.length === 1 && held >= LARGE_GROUP) return inTurn(matches, skipped, limit);
  return cut(
    rows
      .where(sql<SqlBool>`(${sql.join(matches, sql` or `)})`)
      .orderBy(placeAmong(matches))
      .orderBy(id, 'desc'),
    skipped,
  );
}

export async function rowsWithIds<Schema, Table extends keyof Schema, Row>(
  query: Select<Schema, Table, Row>,
  idColumn: string,
  ids: string[],
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const rows = await query
    .clearOrderBy()
    .where(sql<SqlBool>`${sql.ref(idColumn)} in (${sql.join(ids)})`)
    .execute();
  const byId = new Map(rows.map((row) => [(row as { id?: string }).id, row as Row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
