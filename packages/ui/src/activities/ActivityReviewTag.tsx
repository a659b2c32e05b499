import { activityReviewLabel, activityReviewLabels, type Activity } from '@biopark/domain';
import { Tag } from '../primitives/Tag.tsx';
import { ReviewStateTag } from '../reviews/ReviewStateTag.tsx';

export const ActivityReviewTag = ({ activity }: { activity: Activity }) =>
  activity.lapsed ? (
    <Tag>{activityReviewLabel(activity)}</Tag>
  ) : (
    <ReviewStateTag state={activity.isCheck} labels={activityReviewLabels} />
  );
