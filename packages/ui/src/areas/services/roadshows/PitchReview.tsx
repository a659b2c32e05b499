import type { Page, Pitch, PitchDetail, PitchFilters, PitchQuery } from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import {
  ReviewList,
  type ReviewCallbacks,
  type ReviewKind,
} from '../../../patterns/workflow/ReviewList.tsx';
import { pitchColumns, pitchFilters } from './pitchTable.tsx';

const PitchView = onDemand(async () => (await import('./PitchView.tsx')).PitchView);

export interface PitchReviewProps
  extends ListProps<Page<Pitch>, PitchQuery>, ListAdaptations<Pitch>, ReviewCallbacks<PitchDetail> {
  /** Given the filters in force. Without it there is no 导出全部. */
  onExport?(filters: PitchFilters): Promise<File>;
}

const columns = pitchColumns({
  id: 'companyName',
  header: '企业名称',
  kind: 'prose',
  cell: (row) => row.companyName,
});

const kind: ReviewKind<Pitch, PitchDetail> = {
  detailTitle: '路演申请详情',
  isPending: (row) => row.state === 'waiting',
  labelOf: (row) => `${row.projectName}（${row.roadshowTitle}）`,
  renderDetail: (detail) => <PitchView pitch={detail} />,
  warningsOf: ({ roadshow: { pitchLimit, pitchNum } }) =>
    pitchLimit - pitchNum === 1 ? ['这是本场的最后一个路演名额'] : [],
};

/** Every company's applications to pitch. Approval puts a project in its roadshow's line-up. */
export function PitchReview(props: PitchReviewProps) {
  const { loadDetail, onDecide, onExport } = props;
  const list = useListController(props);
  const toolbar = onExport && (
    <DownloadButton fetchFile={() => onExport(list.filters)}>导出全部</DownloadButton>
  );
  return (
    <ReviewList
      adapt={props}
      {...{ list, kind, columns, toolbar, loadDetail, onDecide }}
      label="路演申请"
      filters={pitchFilters}
    />
  );
}
