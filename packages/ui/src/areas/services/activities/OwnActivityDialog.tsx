import type { ActivityDetail } from '@biopark/domain/internal';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { ActivityRecordView } from './ActivityRecordView.tsx';

export const OwnActivityDialog = (
  props: Omit<RecordDialogProps<ActivityDetail>, 'title' | 'render'>,
) => (
  <RecordDialog
    title="活动详情"
    render={(activity) => <ActivityRecordView activity={activity} />}
    {...props}
  />
);
