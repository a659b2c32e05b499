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
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useEnvironment } from '../../../foundation/theme/environment.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { ActivityReviewTag } from './ActivityReviewTag.tsx';
import type { SignUpRecordCallbacks } from './SignUpRecordsDialog.tsx';

const SignUpRecordsDialog = onDemand(
  async () => (await import('./SignUpRecordsDialog.tsx')).SignUpRecordsDialog,
);

const CallOffDialog = onDemand(async () => (await import('./CallOffDialog.tsx')).CallOffDialog);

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

const title: Column<Activity> = {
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
    header: '报名 / 上限',
    kind: 'number',
    cell: (row) => `${row.personNum} / ${row.peopleLimit}`,
  },
  {
    id: 'status',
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
  title,
  { id: 'organizer', header: '主办方', kind: 'prose', cell: (row) => row.organizer },
  ...progress,
];

export const organizerColumns: Column<Activity>[] = [
  title,
  ...progress,
  { id: 'reason', header: '驳回原因', kind: 'prose', cell: (row) => row.rejectionReasons },
];

export interface PublishedActivityCallbacks extends SignUpRecordCallbacks {
  /** Calls a published activity off. Without it there is no 取消活动. */
  onCallOff?(callOff: ActivityCallOff): Promise<unknown>;
}

/** A published row's buttons, which keep their identity, and the dialogs that they open. */
export function usePublishedActions(callbacks: PublishedActivityCallbacks) {
  const { onCallOff } = callbacks;
  const today = parkDate(useEnvironment().now());
  const [listed, setListed] = useState<Activity>();
  const [callingOff, setCallingOff] = useState<Activity>();
  const mayCallOff = onCallOff !== undefined;
  return {
    publishedButtons: useCallback(
      (row: Activity) =>
        row.isCheck === 1 && (
          <>
            <Button variant="link" onClick={() => setListed(row)}>
              报名记录
            </Button>
            {mayCallOff && canCallOff(row, today) && (
              <Button variant="link" danger onClick={() => setCallingOff(row)}>
                取消活动
              </Button>
            )}
          </>
        ),
      [mayCallOff, today],
    ),
    publishedDialogs: (
      <>
        {listed && (
          <SignUpRecordsDialog
            activity={listed}
            callbacks={callbacks}
            onClose={() => setListed(undefined)}
          />
        )}
        {callingOff && onCallOff && (
          <CallOffDialog
            activity={callingOff}
            onSubmit={onCallOff}
            onClose={() => setCallingOff(undefined)}
          />
        )}
      </>
    ),
  };
}
