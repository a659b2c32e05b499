import {
  gradingCalls,
  gradingFlow,
  weightedScore,
  type GradingProgramme,
  type NewScoreSheet,
  type ScoreSheet,
  type ScoringTask,
  type ScoringTaskQuery,
} from '@biopark/domain/internal';
import { newScoreSheetSchema, scoringTaskQuerySchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { currentRound, sheetOf } from './panel.ts';
import {
  applicationsMatching,
  materialsOf,
  toProject,
  type NamedApplicationRow,
} from './queries.ts';
import { rubricById } from './rubrics.ts';
import { about } from './steps.ts';
import type { PanelSeatRow } from './tables.ts';

type TaskRow = NamedApplicationRow & Pick<PanelSeatRow, 'rubricId' | 'assignedAt' | 'sheet'>;

/** The caller's seats in current rounds. Every expert's read starts here, and joins no other seat. */
export function tasksOf(
  { db, user }: Pick<Context, 'db' | 'user'>,
  programme?: GradingProgramme,
  { state, ...filters }: ScoringTaskQuery = {},
) {
  const tasks = applicationsMatching(db, programme, filters)
    .innerJoin('panelSeats as s', (join) =>
      join.onRef('s.applicationId', '=', 'a.id').onRef('s.round', '=', 'a.round'),
    )
    .select(['s.rubricId', 's.assignedAt', 's.sheet'])
    .where('s.expertId', '=', user.id);
  return state ? tasks.where('s.sheet', state === 'todo' ? 'is' : 'is not', null) : tasks;
}

const toTask = (row: TaskRow): ScoringTask => ({
  ...toProject(row),
  assignedAt: row.assignedAt,
  sheet: sheetOf(row),
});

async function handIn(context: Context, row: TaskRow, { round, marks, comment }: NewScoreSheet) {
  const { db, user, now } = context;
  if (round !== row.round)
    throw new Refusal('conflict', '该项目的评分已被重置，请关闭窗口后重新评分');
  if (row.sheet) throw new Refusal('conflict', '您已提交过评分，不能修改');
  const { criteria } = await rubricById(db, row.rubricId);
  if (marks.length !== criteria.length) throw new Refusal('invalid', '分数的项数与评分规则不符');

  const sheet: ScoreSheet = {
    marks,
    total: weightedScore(criteria, marks),
    comment: comment ?? null,
    scoredAt: now.toISOString(),
  };
  await db
    .updateTable('panelSeats')
    .set({ sheet: JSON.stringify(sheet) })
    .where('applicationId', '=', row.id)
    .where('round', '=', round)
    .where('expertId', '=', user.id)
    .execute();
  context.log({ ...about(row), action: gradingFlow.steps.score.action });
  if ((await currentRound(db, row))?.result)
    await updateRow(db, 'gradedApplications', row.id, { state: 'scored' });
}

export function expertHandlers(programme: GradingProgramme) {
  const calls = gradingCalls(programme);
  // An expert has one list of work, so the industrial calls serve both programmes.
  const only = programme === 'incubation' ? programme : undefined;
  const label = only ? '孵化项目' : '项目';
  const access = 'grading.score';
  const byId = (context: Context, id: string) =>
    rowById(tasksOf(context, only), id, '评分任务', 'a.id');

  return [
    handle(calls.tasks, {
      title: `分配给我的${label}`,
      sorts: [
        'projectName',
        'applicantName',
        'line',
        'assignedAt',
        { state: ({ sheet }) => Boolean(sheet), total: ({ sheet }) => sheet?.total },
      ],
      access,
      input: scoringTaskQuerySchema,
      run: (context, query) => listOf(tasksOf(context, only, query), query, toTask),
    }),

    handle(calls.task, {
      title: `${label}的评分表`,
      access,
      async run(context, { id }) {
        const row = await byId(context, id);
        return {
          ...toTask(row),
          ...(await materialsOf(context.db, row)),
          rubric: await rubricById(context.db, row.rubricId),
        };
      },
    }),

    handle(calls.score, {
      title: `为${label}评分`,
      access,
      input: newScoreSheetSchema,
      run: async (context, sheet) => handIn(context, await byId(context, sheet.id), sheet),
    }),
  ];
}
