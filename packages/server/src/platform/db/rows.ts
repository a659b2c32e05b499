import { sql, type Insertable, type Updateable } from 'kysely';
import type { Db, Tables } from './store.ts';

type TableWith<Column> = {
  [Table in keyof Tables]: Column extends keyof Tables[Table] ? Table : never;
}[keyof Tables];

export type VersionedTable = TableWith<'id'> & TableWith<'version'>;

export const insertRow = <Table extends keyof Tables>(
  db: Db,
  table: Table,
  row: Insertable<Tables[Table]>,
): Promise<unknown> => db.insertInto(table).values(row).execute();

/** For a change that no open form needs to hear of. */
export const updateRow = <Table extends TableWith<'id'>>(
  db: Db,
  table: Table,
  id: string,
  changes: Updateable<Tables[Table]>,
): Promise<unknown> =>
  db
    .updateTable(table as TableWith<'id'>)
    .set(changes)
    .where(sql.ref('id'), '=', id)
    .execute();

/** Changes a record and counts its version up, so that a form which read it before is refused. */
export const revise = <Table extends VersionedTable>(
  db: Db,
  table: Table,
  id: string,
  changes: Updateable<Tables[Table]>,
): Promise<unknown> => updateRow(db, table, id, { ...changes, version: sql<number>`version + 1` });
