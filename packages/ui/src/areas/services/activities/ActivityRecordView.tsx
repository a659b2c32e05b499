import { activityStatusLabel, type ActivityDetail } from '@biopark/domain/internal';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Section } from '../../../foundation/primitives/Section.tsx';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { Timeline } from '../../../patterns/workflow/Timeline.tsx';
import { ActivityReviewTag } from './ActivityReviewTag.tsx';
import { ActivityView } from './ActivityView.tsx';

/** An activity with its review and its history. */
export const ActivityRecordView = ({
  activity,
}: {
  activity: ActivityDetail;
  onClose?(): void;
}) => (
  <ActivityView
    activity={activity}
    tags={
      <>
        <ActivityReviewTag activity={activity} />
        <Tag>{activity.resubmitted ? '已重新提交' : activityStatusLabel(activity)}</Tag>
      </>
    }
    notice={
      activity.isCheck === -1 && (
        <Alert tone="danger">
          {activity.lapsed ? '失效' : '驳回'}原因：{activity.rejectionReasons}
        </Alert>
      )
    }
  >
    <Section title="办理记录">
      <Timeline entries={activity.timeline} />
    </Section>
  </ActivityView>
);
