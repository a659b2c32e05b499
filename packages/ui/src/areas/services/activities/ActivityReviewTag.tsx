import { activityReviewLabel, activityReviewLabels, type Activity } from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';

export const ActivityReviewTag = ({ activity }: { activity: Activity }) =>
  activity.lapsed ? (
    <Tag>{activityReviewLabel(activity)}</Tag>
  ) : (
    <ReviewStateTag state={activity.isCheck} labels={activityReviewLabels} />
  );
