import {
  gradingFlow,
  gradingProgrammeLabels,
  programmeOfLine,
  type GradingMove,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { revise } from '../../../platform/db/rows.ts';
import { companyContacts } from '../../../platform/messages/notify.ts';
import { takeStep } from '../../../platform/workflow/takeStep.ts';
import { applicantLink } from './queries.ts';
import type { GradedApplicationRow } from './tables.ts';

export const about = ({ id }: Pick<GradedApplicationRow, 'id'>) =>
  ({ subject: 'gradedApplication', subjectId: id }) as const;

/** The panel's own steps, which the applicant's timeline leaves out. */
export const PANEL_ACTIONS = (['assign', 'score', 'reset'] as const).map(
  (step) => gradingFlow.steps[step].action,
);

export const standingOf = ({ id, state, version }: GradedApplicationRow) =>
  ({ flow: gradingFlow, subject: 'gradedApplication', id, state, version }) as const;

interface News {
  note?: string | undefined;
  /** Follows 产业申报 or 孵化申请 in a message to the applicant. Without it there is none. */
  news?: string | undefined;
}

export async function messageOn(
  { db, user }: Context,
  row: GradedApplicationRow,
  { note, news }: News,
) {
  if (!news) return undefined;
  // Only a company's administrators may open its applications, so they hear, whoever submitted.
  const applicants = row.companyId ? await companyContacts(db, row.companyId) : [row.submitterId];
  return {
    to: applicants.filter((id) => id !== user.id),
    link: applicantLink(row),
    title: gradingProgrammeLabels[programmeOfLine(row.line)] + news,
    body: note ? `${row.projectName}\n${note}` : row.projectName,
  };
}

export const moveApplication = async (
  context: Context,
  row: GradedApplicationRow,
  step: GradingMove,
  changes: Partial<GradedApplicationRow>,
  news: News = {},
): Promise<void> =>
  takeStep(context, standingOf(row), step, {
    store: (state) => revise(context.db, 'gradedApplications', row.id, { state, ...changes }),
    note: news.note,
    message: await messageOn(context, row, news),
  });
