import {
  gradingCalls,
  gradingProgrammeLabels,
  toFen,
  type GradingProgramme,
  type GradingState,
  type NewGradedApplication,
} from '@biopark/domain/internal';
import {
  gradingNoteSchemas,
  gradingQuerySchema,
  newGradedApplicationSchema,
} from '@biopark/domain/internal/schemas';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf, listOf } from '../../../platform/db/queries.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { recordStep, requireStep } from '../../../platform/workflow/takeStep.ts';
import { roundsOf } from './panel.ts';
import {
  applicationsMatching,
  fileIdsOf,
  materialsOf,
  oneOf,
  organises,
  ownedBy,
  supplementsOf,
  toApplication,
  visibleTo,
} from './queries.ts';
import { gradingSorts } from './sorts.ts';
import { messageOn, moveApplication, PANEL_ACTIONS, standingOf } from './steps.ts';

export const OPEN: GradingState[] = ['submitted', 'returned', 'checked', 'scoring', 'scored'];

async function apply(
  context: Context,
  {
    line: industrialLine,
    companyId: chosenId,
    amount,
    space,
    fileIds = [],
    ...facts
  }: NewGradedApplication,
) {
  const { db, user, now } = context;
  const line = industrialLine ?? 'incubation';
  const companyId = industrialLine ? (await companyFor(context, chosenId)).id : null;
  const twins = applicationsMatching(db, undefined, { line })
    .where(companyId ? 'a.companyId' : 'a.submitterId', '=', companyId ?? user.id)
    .where('a.projectName', '=', facts.projectName)
    .where('a.state', 'in', OPEN);
  if ((await countOf(twins)) > 0)
    throw invalidFields({ projectName: '该项目已有申请在办理中，请勿重复提交' });

  const row = await db
    .insertInto('gradedApplications')
    .values({
      ...facts,
      id: newId(now),
      line,
      companyId,
      submitterId: user.id,
      amountFen: amount ? toFen(amount, '万元') : null,
      spaceHundredths: space ? Math.round(space * 100) : null,
      supplements: '[]',
      fileIds: JSON.stringify([...new Set(fileIds)]),
      state: 'submitted',
      round: 1,
      version: 1,
      createdAt: now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await attachFiles(context, 'gradedApplication', row.id, fileIds);
  await recordStep(context, standingOf(row), {
    action: '提交申请',
    message: await messageOn(context, row, { news: '已提交' }),
  });
  return { id: row.id };
}

/** What an applicant does, and the detail that staff share with them. */
export function applicantHandlers(programme: GradingProgramme) {
  const calls = gradingCalls(programme);
  const label = gradingProgrammeLabels[programme];
  const access = programme === 'incubation' ? 'user' : 'grading.apply';
  const own = ({ db, user }: Context, id: string) =>
    oneOf(ownedBy(applicationsMatching(db, programme), user, programme), programme, id);

  return [
    handle(calls.add, {
      title: `提交${label}`,
      access,
      input: newGradedApplicationSchema(programme),
      run: apply,
    }),

    handle(calls.ownList, {
      title: `我的${label}`,
      sorts: gradingSorts,
      access,
      input: gradingQuerySchema,
      run: ({ db, user }, query) =>
        listOf(
          ownedBy(applicationsMatching(db, programme, query), user, programme),
          query,
          toApplication,
        ),
    }),

    handle(calls.detail, {
      title: `${label}详情`,
      access: 'user',
      async run({ db, user }, { id }) {
        const row = await oneOf(visibleTo(db, user, programme), programme, id);
        const rounds = organises(user) ? await roundsOf(db, id) : null;
        // An expert who has since become an organiser still sees nothing of the panel they sat on.
        const insider = rounds?.every(({ seats }) =>
          seats.every(({ expertId }) => expertId !== user.id),
        );
        const timeline = await timelineOf(db, 'gradedApplication', id);
        return {
          ...toApplication(row),
          ...(await materialsOf(db, row)),
          rounds: (insider && rounds) || [],
          timeline: timeline.filter(({ action }) => insider || !PANEL_ACTIONS.includes(action)),
        };
      },
    }),

    handle(calls.supplement, {
      title: `补充${label}的材料`,
      access,
      input: gradingNoteSchemas.supplement,
      async run(context, { id, note, fileIds }) {
        const row = await own(context, id);
        await requireStep(context, standingOf(row), 'supplement');
        await attachFiles(context, 'gradedApplication', id, fileIds);
        await moveApplication(
          context,
          row,
          'supplement',
          {
            note: null,
            supplements: JSON.stringify([...supplementsOf(row), { at: context.now, note }]),
            fileIds: JSON.stringify([...new Set([...fileIdsOf(row), ...fileIds])]),
          },
          { note },
        );
      },
    }),

    handle(calls.withdraw, {
      title: `撤回${label}`,
      access,
      async run(context, { id }) {
        const row = await own(context, id);
        await moveApplication(context, row, 'withdraw', { note: null }, { news: '已撤回' });
      },
    }),
  ];
}
