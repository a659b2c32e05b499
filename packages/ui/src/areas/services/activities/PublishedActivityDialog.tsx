import type { ActivitySignUp, PublishedActivityDetail } from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { RecordDialog, type RecordDialogProps } from '../../../patterns/workflow/RecordDialog.tsx';
import { SignUpTag } from './ActivityCard.tsx';
import { ActivityView } from './ActivityView.tsx';

const describe = ({ contacts, tel, idcard, applicantsNum }: ActivitySignUp) =>
  [contacts, tel, idcard, `共${applicantsNum}人`].filter(Boolean).join('，');

const render = (activity: PublishedActivityDetail) => (
  <ActivityView
    activity={activity}
    tags={<SignUpTag activity={activity} />}
    notice={
      activity.mySignUp && <Alert tone="success">我的报名：{describe(activity.mySignUp)}</Alert>
    }
  />
);

export const PublishedActivityDialog = (
  props: Omit<RecordDialogProps<PublishedActivityDetail>, 'title' | 'render'>,
) => <RecordDialog title="活动详情" render={render} {...props} />;
