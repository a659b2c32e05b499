import type {
  Activity,
  ActivityDetail,
  ActivityFilters,
  ActivityQuery,
  Page,
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  ReviewedRecords,
  type ReviewCallbacks,
  type ReviewKind,
} from '../../../patterns/workflow/ReviewList.tsx';
import {
  activityFilters,
  reviewerColumns,
  usePublishedSteps,
  type PublishedActivityCallbacks,
} from './activityTable.tsx';

// On demand, because showing rich text needs the HTML cleaner.
const ActivityRecordView = onDemand(
  async () => (await import('./ActivityRecordView.tsx')).ActivityRecordView,
);

export interface ActivityReviewProps
  extends
    ListProps<Page<Activity>, ActivityQuery>,
    ListAdaptations<Activity>,
    ReviewCallbacks<ActivityDetail>,
    PublishedActivityCallbacks {
  /** Given the filters in force. Without it the list has no 导出全部. */
  onExport?(filters: ActivityFilters): Promise<File>;
}

const kind: ReviewKind<Activity, ActivityDetail> = {
  detailTitle: '活动详情',
  isPending: (row) => row.isCheck === 0,
  labelOf: (row) => row.title,
  renderDetail: (detail) => <ActivityRecordView activity={detail} />,
  warningsOf: (detail) => (detail.ended ? ['报名截止日期已过，发布后无人可以报名'] : []),
};

/** Every organiser's activities, for the reviewer. Approval publishes one. */
export function ActivityReview(props: ActivityReviewProps) {
  const { loadDetail, onDecide, onExport } = props;
  const list = useListController(props);
  return (
    <ReviewedRecords
      adapt={props}
      list={list}
      label="活动"
      kind={kind}
      columns={reviewerColumns}
      filters={activityFilters}
      steps={usePublishedSteps(props)}
      loadDetail={loadDetail}
      onDecide={onDecide}
      toolbar={
        onExport && (
          <DownloadButton fetchFile={() => onExport(list.filters)}>导出全部</DownloadButton>
        )
      }
    />
  );
}
