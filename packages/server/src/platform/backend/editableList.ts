import { matchKey, type Call, type FieldErrors, type Permission } from '@biopark/domain/internal';
import { versionedFields } from '@biopark/domain/internal/schemas';
import {
  sql,
  type Insertable,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
  type Updateable,
} from 'kysely';
import type { ObjectSchema, Schema } from 'yup';
import { newId } from '../db/ids.ts';
import { countOf } from '../db/queries.ts';
import { insertRow, revise, type VersionedTable } from '../db/rows.ts';
import type { Tables } from '../db/store.ts';
import type { Context } from './context.ts';
import { handle, type Handler } from './handler.ts';
import { checkVersion, invalidFields, rowById } from './refusal.ts';
import type { Subject } from './tables.ts';
interface EditableList<Table extends VersionedTable, Fields extends object> {
  table: Table;
  /** Such as 标签. */
  noun: string;
  /** For the audit log. */
  titles: { add: string; edit: string };
  subject?: Subject;
  access: Permission;
  schema: ObjectSchema<Fields>;
  /** Checks the fields against the other records, and gives what to store. `stored` comes with an edit. */
  columns(
    context: Context,
    fields: Fields,
    id: string,
    stored?: Selectable<Tables[Table]>,
  ): Promise<Updateable<Tables[Table]>>;
  /** What only a new record gets. */
  initial?: Updateable<Tables[Table]>;
  /** The log's note. */
  describe(fields: Fields, stored?: Selectable<Tables[Table]>): string;
  afterEdit?(context: Context, fields: Fields, stored: Selectable<Tables[Table]>): Promise<unknown>;
}

/** Adds and edits the records of one table: an edit of an older version is refused, and both are logged. */
export function editableList<Table extends VersionedTable, Fields extends object>(
  calls: Record<'add' | 'edit', Call>,
  list: EditableList<Table, Fields>,
): Handler[] {
  const { table, noun, titles, subject, access, schema, columns, describe } = list;
  const add = handle(calls.add, {
    title: titles.add,
    access,
    input: schema as unknown as Schema<Fields>,
    async run(context, fields) {
      const id = newId(context.now);
      const row = { ...(await columns(context, fields, id)), ...list.initial, id, version: 1 };
      await insertRow(context.db, table, row as unknown as Insertable<Tables[Table]>);
      context.log({ subject, subjectId: id, note: describe(fields) });
      return { id };
    },
  });
  const edit = handle(calls.edit, {
    title: titles.edit,
    access,
    input: (schema as unknown as ObjectSchema<object>).shape(versionedFields()),
    async run(context, { id, version, ...sent }) {
      const fields = sent as Fields;
      const row = await rowById(
        context.db.selectFrom(table as VersionedTable).selectAll(),
        id,
        noun,
      );
      const stored = row as unknown as Selectable<Tables[Table]>;
      checkVersion(`该${noun}`, row.version, version);
      await revise(context.db, table, id, await columns(context, fields, id, stored));
      context.log({ subject, subjectId: id, note: describe(fields, stored) });
      await list.afterEdit?.(context, fields, stored);
    },
  });
  return [add, edit];
}

/** A name with its key, unless another of the `rivals` has that key. */
export async function freeName<Database, Table extends keyof Database, Row>(
  rivals: SelectQueryBuilder<Database, Table, Row>,
  ownId: string,
  name: string,
  taken: FieldErrors,
) {
  const nameKey = matchKey(name);
  if (await countOf(rivals.where(sql<SqlBool>`name_key = ${nameKey} and id <> ${ownId}`)))
    throw invalidFields(taken);
  return { name, nameKey };
}
