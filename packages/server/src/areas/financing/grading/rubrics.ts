import {
  GRADING_LINES,
  gradingLineLabels,
  rubricCalls,
  type GradingLine,
  type Rubric,
  type RubricCriterion,
} from '@biopark/domain/internal';
import { newRubricSchema, rubricLineSchema } from '@biopark/domain/internal/schemas';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { RubricRow } from './tables.ts';

const toRubric = (row: RubricRow): Rubric => ({
  ...row,
  criteria: JSON.parse(row.criteria) as RubricCriterion[],
});

const versionsOf = (db: Db, line: GradingLine) =>
  db.selectFrom('rubrics').selectAll().where('line', '=', line).orderBy('version', 'desc');

export const currentRubric = (db: Db, line: GradingLine): Promise<RubricRow | undefined> =>
  versionsOf(db, line).limit(1).executeTakeFirst();

export const rubricById = async (db: Db, id: string): Promise<Rubric> =>
  toRubric(
    await db.selectFrom('rubrics').selectAll().where('id', '=', id).executeTakeFirstOrThrow(),
  );

// No call edits or deletes a rubric: that is what keeps old scores still.
export const rubricHandlers = [
  handle(rubricCalls.current, {
    title: '现行评分规则',
    access: 'grading.manage',
    async run({ db }) {
      const rows = await Promise.all(GRADING_LINES.map((line) => currentRubric(db, line)));
      return rows.flatMap((row) => (row ? toRubric(row) : []));
    },
  }),

  handle(rubricCalls.versions, {
    title: '评分规则的历史版本',
    access: 'grading.manage',
    input: rubricLineSchema,
    run: async ({ db }, { line }) => (await versionsOf(db, line).execute()).map(toRubric),
  }),

  handle(rubricCalls.publish, {
    title: '发布评分规则',
    access: 'grading.manage',
    input: newRubricSchema,
    async run({ db, now, author, log }, { baseVersion, criteria, ...rubric }) {
      checkVersion('评分规则', (await currentRubric(db, rubric.line))?.version ?? 0, baseVersion);
      const [id, version] = [newId(now), baseVersion + 1];
      await insertRow(db, 'rubrics', {
        ...rubric,
        id,
        version,
        criteria: JSON.stringify(criteria),
        publishedBy: author.realname,
        publishedAt: now.toISOString(),
      });
      log({
        subject: 'rubric',
        subjectId: id,
        note: `${gradingLineLabels[rubric.line]}第${version}版`,
      });
      return { id };
    },
  }),
];
