import type { Settlement, SettlementDetail } from '@biopark/domain/internal';
import { OutcomeQueue, type OutcomeKind, type OutcomeQueueProps } from './OutcomeQueue.tsx';
import { SettlementDetailView } from './SettlementDetailView.tsx';

export type SettlementReviewProps = OutcomeQueueProps<Settlement, SettlementDetail>;

const kind: OutcomeKind<Settlement, SettlementDetail> = {
  label: '入驻申请',
  detailTitle: '入驻申请详情',
  columns: [
    { id: 'name', header: '企业名称', kind: 'prose', cell: (row) => row.name },
    {
      id: 'contact',
      sortBy: 'businessContacts',
      header: '联系人',
      cell: (row) => row.businessContacts,
    },
    { id: 'tel', header: '联系电话', cell: (row) => row.businessContactTel },
  ],
  isPending: (row) => row.auditState === 0,
  labelOf: (row) => row.name,
  renderDetail: (detail) => <SettlementDetailView settlement={detail} />,
  warningsOf: (detail) => detail.warnings,
};

/** The queue of settlement applications. Start its query with `auditState: 0`. */
export const SettlementReview = (props: SettlementReviewProps) => (
  <OutcomeQueue kind={kind} {...props} />
);
