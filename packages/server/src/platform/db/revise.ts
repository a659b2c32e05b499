import { sql, type Updateable } from 'kysely';
import type { Db, Tables } from './store.ts';

type VersionedTable = {
  [Table in keyof Tables]: 'id' | 'version' extends keyof Tables[Table] ? Table : never;
}[keyof Tables];

/** Changes a record and counts its version up, so that a form which read it before is refused. */
export const revise = <Table extends VersionedTable>(
  db: Db,
  table: Table,
  id: string,
  changes: Updateable<Tables[Table]>,
): Promise<unknown> =>
  db
    .updateTable(table as VersionedTable)
    .set({ ...changes, version: sql<number>`version + 1` })
    .where(sql.ref('id'), '=', id)
    .execute();
