import { sql, type Expression, type SqlBool } from 'kysely';
import { contains } from '../db/queries.ts';

/** Whether the company in an id column has the text in its name, or in a former one. */
export const companyNamed = (idColumn: string, text: string): Expression<SqlBool> =>
  sql<SqlBool>`${sql.ref(idColumn)} in (
    select id from companies as present where ${contains('present.nameKey', text)}
    union select company_id from former_names as former where ${contains('former.nameKey', text)})`;
