import {
  formatInstant,
  gradingProgrammeLabels,
  gradingStateLabels,
  nextGradingSteps,
  programmeOfLine,
  type GradingStep,
} from '@biopark/domain';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { applicantLink } from './queries.ts';
import type { GradedApplicationRow } from './tables.ts';

/** What the timeline calls each step. */
export const actions = {
  submit: '提交申请',
  pass: '审核通过',
  reject: '驳回申请',
  sendBack: '退回补充',
  supplement: '补充材料',
  withdraw: '撤回申请',
  assign: '分配专家',
  score: '提交评分',
  reset: '重置评分',
  revoke: '撤销评定',
  confirm: '确认评定',
} as const;

/** The panel's own steps, which the applicant's timeline leaves out. */
export const PANEL_ACTIONS: readonly string[] = [actions.assign, actions.score, actions.reset];

export const stepInWords = (by: string, at: Date, action: string): string =>
  `已由${by}于 ${formatInstant(at.toISOString())} ${action}`;

/** Refuses a step that the state does not allow, or that rests on an older `version`. */
export function requireStep(row: GradedApplicationRow, step: GradingStep, version = row.version) {
  if (nextGradingSteps[row.state].includes(step) && version === row.version) return;
  throw new Refusal(
    'conflict',
    `该申请${row.lastStep}，当前状态为“${gradingStateLabels[row.state]}”，本次操作未生效`,
    nextGradingSteps[row.state].includes(step) ? { storedVersion: row.version } : null,
  );
}

export const about = ({ id }: Pick<GradedApplicationRow, 'id'>) =>
  ({ subject: 'gradedApplication', subjectId: id }) as const;

export interface Step {
  action: string;
  note?: string | undefined;
  /** Follows 产业申报 or 孵化申请 in a message to the applicant. Without it there is none. */
  news?: string | undefined;
}

export async function announce(
  context: Context,
  row: GradedApplicationRow,
  { action, note, news }: Step,
) {
  context.log({ ...about(row), action, note });
  if (!news) return;
  // Only a company's administrators may open its applications, so they hear, whoever submitted.
  const applicants = row.companyId
    ? await companyContacts(context.db, row.companyId)
    : [row.submitterId];
  await notify(
    context,
    applicants.filter((id) => id !== context.user.id),
    {
      ...about(row),
      link: applicantLink(row),
      title: gradingProgrammeLabels[programmeOfLine(row.line)] + news,
      body: note ? `${row.projectName}\n${note}` : row.projectName,
    },
  );
}

/** Stores a step's changes, and puts it on the timeline. */
export async function takeStep(
  context: Context,
  row: GradedApplicationRow,
  changes: Partial<GradedApplicationRow>,
  step: Step,
): Promise<void> {
  await context.db
    .updateTable('gradedApplications')
    .set({
      ...changes,
      version: row.version + 1,
      lastStep: stepInWords(context.author.realname, context.now, step.action),
    })
    .where('id', '=', row.id)
    .execute();
  await announce(context, row, step);
}
