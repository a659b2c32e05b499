import type { ProviderApplication, ProviderDetail } from '@biopark/domain/internal';
import { OutcomeQueue, type OutcomeKind, type OutcomeQueueProps } from './OutcomeQueue.tsx';
import { ProviderDetailView } from './ProviderDetailView.tsx';

export type ProviderReviewProps = OutcomeQueueProps<ProviderApplication, ProviderDetail>;

const kind: OutcomeKind<ProviderApplication, ProviderDetail> = {
  label: '服务商申请',
  detailTitle: '服务商申请详情',
  columns: [
    {
      id: 'name',
      sortBy: 'companyName',
      header: '企业名称',
      kind: 'prose',
      cell: (row) => row.companyName,
    },
    { id: 'tel', header: '联系电话', cell: (row) => row.businessContactTel },
  ],
  isPending: (row) => row.auditState === 0,
  labelOf: (row) => row.companyName,
  renderDetail: (detail) => <ProviderDetailView provider={detail} />,
  warningsOf: (detail) => detail.warnings,
};

/** The queue of provider applications. Start its query with `auditState: 0`. */
export const ProviderReview = (props: ProviderReviewProps) => (
  <OutcomeQueue kind={kind} {...props} />
);
