import {
  activityReviewLabels,
  activityStatusLabel,
  canCallOff,
  formatInstant,
  parkDate,
  REVIEW_STATES,
  type Activity,
  type ActivityCallOff,
  type ActivityQuery,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { withReason } from '../../../patterns/workflow/withReason.tsx';
import { ActivityReviewTag } from './ActivityReviewTag.tsx';
import type { SignUpRecordCallbacks } from './SignUpRecordsDialog.tsx';

const SignUpRecordsDialog = onDemand(
  async () => (await import('./SignUpRecordsDialog.tsx')).SignUpRecordsDialog,
);

export const activityFilters: FilterField<ActivityQuery>[] = [
  { kind: 'text', name: 'title', label: '活动标题' },
  {
    kind: 'select',
    name: 'isCheck',
    label: '审核状态',
    options: REVIEW_STATES.map((state) => ({
      value: String(state),
      label: activityReviewLabels[state],
    })),
  },
  { kind: 'date', name: 'screenDate', label: '提交日期' },
];

const titleColumn: Column<Activity> = {
  id: 'title',
  header: '活动标题',
  kind: 'prose',
  cell: (row) => row.title,
};

const progress: Column<Activity>[] = [
  { id: 'createTime', header: '提交时间', cell: (row) => formatInstant(row.createTime) },
  { id: 'publishDate', header: '发布日期', cell: (row) => row.publishDate },
  { id: 'applyDeadline', header: '报名截止', cell: (row) => row.applyDeadline },
  {
    id: 'people',
    sortBy: 'personNum',
    header: '报名 / 上限',
    kind: 'number',
    cell: (row) => `${row.personNum} / ${row.peopleLimit}`,
  },
  {
    id: 'status',
    sortBy: 'ended',
    header: '活动状态',
    cell: (row) => <Tag tone={row.ended ? 'neutral' : 'info'}>{activityStatusLabel(row)}</Tag>,
  },
  {
    id: 'isCheck',
    header: '审核状态',
    cell: (row) => <ActivityReviewTag activity={row} />,
  },
];

export const reviewerColumns: Column<Activity>[] = [
  titleColumn,
  { id: 'organizer', header: '主办方', kind: 'prose', cell: (row) => row.organizer },
  ...progress,
];

export const organizerColumns: Column<Activity>[] = [
  titleColumn,
  ...progress,
  { id: 'reason', header: '驳回原因', kind: 'prose', cell: (row) => row.rejectionReasons },
];

export interface PublishedActivityCallbacks extends SignUpRecordCallbacks {
  /** Calls a published activity off. Without it there is no 取消活动. */
  onCallOff?(callOff: ActivityCallOff): Promise<unknown>;
}

/** A published row's buttons, which keep their identity, and the dialogs that they open. */
export function usePublishedSteps(callbacks: PublishedActivityCallbacks): Actions<Activity> {
  const { onCallOff } = callbacks;
  const today = parkDate(useEnvironment().now());
  return [
    {
      label: '报名记录',
      when: (row) => row.isCheck === 1,
      dialog: (activity, { onClose }) => (
        <SignUpRecordsDialog activity={activity} callbacks={callbacks} onClose={onClose} />
      ),
    },
    onCallOff && {
      label: '取消活动',
      when: (row) => row.isCheck === 1 && canCallOff(row, today),
      ...withReason<Activity>(
        ({ title, eventDate, personNum, pitchLimit, pitchNum }) => ({
          verb: '取消',
          title: '取消活动',
          about: `“${title}”（${eventDate}）已有 ${personNum} 人报名${pitchLimit > 0 ? `、${pitchNum} 个项目入选路演` : ''}。取消后会通知他们，且不能恢复。`,
          final: true,
          placeholder: '所有人都会看到这段说明',
          submitLabel: '确认取消活动',
          done: '活动已取消',
        }),
        ({ id }, reason) => onCallOff({ id, reason }),
      ),
    },
  ];
}
