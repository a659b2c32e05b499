import type { Activity, ActivityDetail, ActivityQuery, NewActivity, Page } from '@biopark/domain';
import { Plus } from 'lucide-react';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';
import { useOpenedRecord, type OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import {
  activityFilters,
  organizerColumns,
  usePublishedActions,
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
  const { attempt } = useFeedback();
  const list = useListController(props);
  const { publishedButtons, publishedDialogs } = usePublishedActions(props);
  const [openedId, open] = useOpenedRecord(props);
  const [form, setForm] = useState<{ rejected?: ActivityDetail }>();

  const maySubmit = onSubmit !== undefined;
  const correct = useStable((id: string) =>
    attempt(async () => {
      setForm({ rejected: await loadDetail(id, {}) });
      open(null);
    }),
  );

  const actions = useCallback(
    (activity: Activity) => (
      <>
        <Button variant="link" onClick={() => open(activity.id)}>
          详情
        </Button>
        {publishedButtons(activity)}
        {maySubmit && canResubmit(activity) && (
          <Button variant="link" onClick={() => correct(activity.id)}>
            重新提交
          </Button>
        )}
      </>
    ),
    [open, correct, maySubmit, publishedButtons],
  );

  return (
    <>
      <ListView
        list={list}
        label="发起的活动"
        columns={organizerColumns}
        filters={activityFilters}
        actions={actions}
        toolbar={
          maySubmit && (
            <Button variant="primary" icon={<Plus />} onClick={() => setForm({})}>
              发起活动
            </Button>
          )
        }
      />
      {openedId && (
        <OwnActivityDialog
          key={openedId}
          load={(signal) => loadDetail(openedId, { signal })}
          actions={(activity) =>
            maySubmit &&
            canResubmit(activity) && (
              <Button variant="primary" onClick={() => correct(activity.id)}>
                重新提交
              </Button>
            )
          }
          onClose={() => open(null)}
        />
      )}
      {form && onSubmit && (
        <ActivityFormDialog
          rejected={form.rejected}
          onSubmit={onSubmit}
          onClose={() => setForm(undefined)}
        />
      )}
      {publishedDialogs}
    </>
  );
}
