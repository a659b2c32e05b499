import type {
  Activity,
  ActivityDetail,
  ActivityQuery,
  NewActivity,
  Page,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { withDetail, type Action } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
import {
  activityFilters,
  organizerColumns,
  usePublishedSteps,
  type PublishedActivityCallbacks,
} from './activityTable.tsx';

const OwnActivityDialog = onDemand(
  async () => (await import('./OwnActivityDialog.tsx')).OwnActivityDialog,
);
const ActivityFormDialog = onDemand(
  async () => (await import('./ActivityFormDialog.tsx')).ActivityFormDialog,
);

export interface OwnActivitiesProps
  extends ListProps<Page<Activity>, ActivityQuery>, PublishedActivityCallbacks, OpenedRecordProps {
  /** Fetches an activity with its content and timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<ActivityDetail>;
  /** Takes a new activity, or the correction of a rejected one. Without it there is neither. */
  onSubmit?(activity: NewActivity): Promise<unknown>;
}

const canResubmit = ({ isCheck, resubmitted }: Activity) => isCheck === -1 && !resubmitted;

/** An organiser's activities: submit one, correct a rejected one, and see who has signed up. */
export function OwnActivities(props: OwnActivitiesProps) {
  const { loadDetail, onSubmit } = props;
  const list = useListController(props);
  const resubmit: Action<Activity> | undefined = onSubmit && {
    label: '重新提交',
    place: 'both',
    when: canResubmit,
    ...withDetail(loadDetail, (rejected, { onClose, finish }) => (
      <ActivityFormDialog
        rejected={rejected}
        onSubmit={(draft) => finish(onSubmit(draft))}
        onClose={onClose}
      />
    )),
  };
  return (
    <RecordList
      list={list}
      label="发起的活动"
      columns={organizerColumns}
      filters={activityFilters}
      steps={[...usePublishedSteps(props), resubmit]}
      detail={{ ...detailOf(props), render: (dialog) => <OwnActivityDialog {...dialog} /> }}
      adding={
        onSubmit && {
          label: '发起活动',
          dialog: (onClose) => (
            <ActivityFormDialog rejected={undefined} onSubmit={onSubmit} onClose={onClose} />
          ),
        }
      }
    />
  );
}
