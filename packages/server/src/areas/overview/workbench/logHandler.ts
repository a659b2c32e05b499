import { workbenchCalls } from '@biopark/domain/internal';
import { logQuerySchema } from '@biopark/domain/internal/schemas';
import { sql, type SqlBool } from 'kysely';
import { handle } from '../../../platform/backend/handler.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { contains, listOf, mentions, onParkDay } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { sharesName, subjectKindOf, subjectName } from './logSubjects.ts';

const { byValue, byName } = sortsOver('entries');

/** More than this many, and the words are no company's name. */
const MOST_RENAMED = 3;

/** The present names of the companies that had the words in a former one. */
async function presentNames(db: Db, keyword: string): Promise<string[]> {
  const renamed = await db
    .selectFrom('formerNames')
    .innerJoin('companies', 'companies.id', 'formerNames.companyId')
    .select('companies.name')
    .distinct()
    .where(contains('formerNames.nameKey', keyword))
    .execute();
  return renamed.length > MOST_RENAMED ? [] : renamed.map(({ name }) => name);
}

const RECORD = sql`subject || ' ' || subject_id`;

const isNamed = (names: string[]) =>
  sql<SqlBool>`(${sql.join(
    names.map((name) => mentions(['subjectName'], name)),
    sql` or `,
  )})`;

/** As `isNamed`, but each record is named once, where a scan would name it again for each entry. */
function isOfRecordNamed(names: string[]) {
  // The `case` also hides the pattern from PostgreSQL's planner, which would not hash a set that it took for large.
  const records = sql`
    select ${RECORD} from (
      select subject, subject_id, ${subjectName} as subject_name
      from (
        select subject, subject_id, cast(null as text) as note, cast(null as text) as action
        from audit_log where ${sharesName} group by subject, subject_id
      ) as audit_log
    ) as records
    where case when ${isNamed(names)} then 1 else 0 end = 1`;
  return sql<SqlBool>`case when ${sharesName} then ${RECORD} in (${records}) else ${isNamed(names)} end`;
}

export const logHandler = handle(workbenchCalls.log, {
  title: '操作日志',
  sorts: [{ at: byValue('id'), actor: byName('actorName'), action: byName('action') }],
  slow: true,
  scans: ({ date, actor, keyword, sortBy = 'at' }) =>
    !date && Boolean(actor || keyword || sortBy !== 'at'),
  access: 'log.view',
  input: logQuerySchema,
  async run({ db }, { actor, keyword, date, ...paging }) {
    const entries = db.selectFrom('auditLog').selectAll().select(subjectName.as('subjectName'));
    let query = db
      .selectFrom(entries.as('entries'))
      .select(['id', 'at', 'actorName as actor', 'action', 'path', 'note'])
      .select(['subject', 'subjectId as recordId', 'subjectName'])
      .orderBy('id', 'desc');
    if (actor) query = query.where(mentions(['actorName'], actor));
    if (date) query = query.where(onParkDay('at', date));
    if (keyword) {
      const names = [keyword, ...(await presentNames(db, keyword))];
      // A day has fewer entries than the log has records.
      const named = date ? isNamed(names) : isOfRecordNamed(names);
      query = query.where((eb) =>
        eb.or([mentions(['action', 'note', 'subjectId'], keyword), named]),
      );
    }
    return listOf(query, paging, ({ subject, ...entry }) => ({
      ...entry,
      subjectKind: subjectKindOf(subject),
    }));
  },
});
