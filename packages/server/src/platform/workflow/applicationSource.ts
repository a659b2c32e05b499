import type { Application, ApplicationStage } from '@biopark/domain/internal';
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';

/** What the database counts, filters and orders an application by. */
export interface ApplicationKey {
  id: string;
  submittedAt: string;
  kind: string;
  state: string;
}

type Details = Pick<Application, 'title' | 'note' | 'link'>;

/** One table's part of 我的申请, as a query that has not run. */
export interface ApplicationSource {
  /** Selects an `ApplicationKey` for each. */
  keys: Expression<unknown>;
  standing(state: string): Pick<Application, 'stage' | 'stateLabel'>;
  details(ids: string[]): Promise<(Details & { id: string })[]>;
}

type Column = string | Expression<unknown>;

interface Description<Row, State extends string | number> {
  /** As the query names it. */
  table: string;
  /** @default its `createdAt` */
  submittedAt?: Expression<unknown> | string;
  /** The label itself, or SQL for it. */
  kind: string | Expression<unknown>;
  /** A column or SQL, whose values are the keys of `stages` and `labels`. */
  state: Column;
  stages: Record<State, ApplicationStage>;
  labels: Record<NoInfer<State>, string>;
  /** Gets only the rows that are shown or searched, and gives the details of each. */
  details(rows: Row[]): Promise<(Details & { id: string })[]>;
}

const read = (column: Column) => (typeof column === 'string' ? sql.ref(column) : column);

/** The `details` of records that need no further query. */
export const eachRow =
  <Row extends { id: string }>(detailsOf: (row: Row) => Details) =>
  async (rows: Row[]) =>
    rows.map((row) => ({ id: row.id, ...detailsOf(row) }));

/** Makes an area's query of the caller's records a source of 我的申请. */
export function applicationsIn<
  Schema,
  Table extends keyof Schema,
  Row,
  State extends string | number,
>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { table, submittedAt, kind, state, stages, labels, details }: Description<NoInfer<Row>, State>,
): ApplicationSource {
  const id = sql.ref(`${table}.id`);
  const records = query.clearOrderBy();
  return {
    keys: records
      .clearSelect()
      .select([
        sql`${id}`.as('id'),
        sql`${read(submittedAt ?? `${table}.createdAt`)}`.as('submittedAt'),
        sql`cast(${typeof kind === 'string' ? sql.lit(kind) : kind} as text)`.as('kind'),
        sql`cast(${read(state)} as text)`.as('state'),
      ]),
    standing: (code) => ({ stage: stages[code as State], stateLabel: labels[code as State] }),
    details: async (ids) =>
      details((await records.where(sql<SqlBool>`${id} in (${sql.join(ids)})`).execute()) as Row[]),
  };
}
