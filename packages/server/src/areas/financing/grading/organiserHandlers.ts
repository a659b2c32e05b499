import {
  gradingCalls,
  gradingProgrammeLabels,
  type GradedApplication,
  type GradingProgramme,
} from '@biopark/domain/internal';
import {
  expertQuerySchema,
  gradingNoteSchemas,
  gradingPanelSchema,
  gradingQuerySchema,
  gradingVerdictSchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { listOf } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { assignExperts, confirmGrade, expertsFor, resetGrade } from './panel.ts';
import { applicationsMatching, oneOf, toApplication } from './queries.ts';
import { gradingSorts } from './sorts.ts';
import { moveApplication } from './steps.ts';

async function withProgress(db: Db, page: GradedApplication[]): Promise<GradedApplication[]> {
  if (page.length === 0) return page;
  const counts = await db
    .selectFrom('panelSeats as s')
    .innerJoin('gradedApplications as a', (join) =>
      join.onRef('a.id', '=', 's.applicationId').onRef('a.round', '=', 's.round'),
    )
    .select(({ fn }) => ['a.id', fn.countAll().as('experts'), fn.count('s.sheet').as('scored')])
    .where(
      'a.id',
      'in',
      page.map(({ id }) => id),
    )
    .groupBy('a.id')
    .execute();
  return page.map((application) => {
    const count = counts.find(({ id }) => id === application.id);
    return count
      ? {
          ...application,
          progress: { scored: Number(count.scored), experts: Number(count.experts) },
        }
      : application;
  });
}

/** What the staff who organise a review do. */
export function organiserHandlers(programme: GradingProgramme) {
  const calls = gradingCalls(programme);
  const label = gradingProgrammeLabels[programme];
  const access = 'grading.manage';
  const byId = ({ db }: Context, id: string) =>
    oneOf(applicationsMatching(db, programme), programme, id);

  return [
    handle(calls.list, {
      title: `${label}列表`,
      sorts: gradingSorts,
      access,
      input: gradingQuerySchema,
      async run({ db }, query) {
        const { list, total } = await listOf(
          applicationsMatching(db, programme, query),
          query,
          toApplication,
        );
        return { list: await withProgress(db, list), total };
      },
    }),

    handle(calls.check, {
      title: `审核${label}`,
      access,
      async run(context, { id, isCheck, rejectionReasons: note }) {
        const row = await byId(context, id);
        await moveApplication(
          context,
          row,
          isCheck === 1 ? 'pass' : 'reject',
          { note: note ?? null },
          isCheck === 1 ? { news: '已通过材料审核' } : { note, news: '被驳回' },
        );
      },
    }),

    handle(calls.sendBack, {
      title: `退回${label}`,
      access,
      input: gradingNoteSchemas.sendBack,
      async run(context, { id, note }) {
        const row = await byId(context, id);
        await moveApplication(context, row, 'sendBack', { note }, { note, news: '需要补充材料' });
      },
    }),

    handle(calls.experts, {
      title: `${label}的可选专家`,
      access,
      input: expertQuerySchema,
      async run(context, { id }) {
        const experts = await expertsFor(context.db, id ? await byId(context, id) : undefined);
        return experts.map((expert) => ({ value: expert.id, label: expert.realname }));
      },
    }),

    handle(calls.assign, {
      title: `为${label}分配专家`,
      access,
      input: gradingPanelSchema,
      run: async (context, panel) => assignExperts(context, await byId(context, panel.id), panel),
    }),

    handle(calls.confirm, {
      title: `确认${label}的评定`,
      access,
      input: gradingVerdictSchema(programme),
      run: async (context, verdict) =>
        confirmGrade(context, await byId(context, verdict.id), verdict),
    }),

    handle(calls.reset, {
      title: `重置${label}的评分`,
      access,
      input: gradingNoteSchemas.reset,
      run: async (context, reset) => resetGrade(context, await byId(context, reset.id), reset),
    }),
  ];
}
