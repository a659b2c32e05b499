import { workbenchCalls } from '@biopark/domain/internal';
import { logQuerySchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { contains, listOf, mentions, onParkDay } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { subjectKindOf, subjectName } from './logSubjects.ts';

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

export const logHandler = handle(workbenchCalls.log, {
  title: '操作日志',
  sorts: [{ at: byValue('id'), actor: byName('actorName'), action: byName('action') }],
  slow: true,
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
      const names = await presentNames(db, keyword);
      query = query.where((eb) =>
        eb.or([
          mentions(['action', 'note', 'subjectId', 'subjectName'], keyword),
          ...names.map((name) => mentions(['subjectName'], name)),
        ]),
      );
    }
    return listOf(query, paging, ({ subject, ...entry }) => ({
      ...entry,
      subjectKind: subjectKindOf(subject),
    }));
  },
});
