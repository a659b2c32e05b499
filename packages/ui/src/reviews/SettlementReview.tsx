import {
  formatInstant,
  type Page,
  type ReviewState,
  type Settlement,
  type SettlementDetail,
  type SettlementQuery,
} from '@biopark/domain';
import type { FilterField } from '../list/filterFields.ts';
import type { Column, ListProps } from '../list/listTypes.ts';
import { useListController } from '../list/useListController.ts';
import { AuditTabs } from './AuditTabs.tsx';
import { ReviewList, type ReviewCallbacks, type ReviewKind } from './ReviewList.tsx';
import { ReviewStateTag } from './ReviewStateTag.tsx';
import { SettlementDetailView } from './SettlementDetailView.tsx';

export interface SettlementReviewProps
  extends ListProps<Page<Settlement>, SettlementQuery>, ReviewCallbacks<SettlementDetail> {
  /** Shown on the pending tab. */
  pendingCount?: number;
}

const columns: Column<Settlement>[] = [
  { id: 'name', header: '企业名称', kind: 'prose', cell: (row) => row.name },
  { id: 'contact', header: '联系人', cell: (row) => row.businessContacts },
  { id: 'tel', header: '联系电话', cell: (row) => row.businessContactTel },
  { id: 'createTime', header: '提交时间', cell: (row) => formatInstant(row.createTime) },
  { id: 'state', header: '状态', cell: (row) => <ReviewStateTag state={row.auditState} /> },
];

const rejectedColumns: Column<Settlement>[] = [
  ...columns,
  { id: 'reason', header: '驳回原因', kind: 'prose', cell: (row) => row.auditOpinion },
];

const filters: FilterField<SettlementQuery>[] = [
  { kind: 'text', name: 'name', label: '企业名称' },
  { kind: 'date', name: 'date', label: '提交日期' },
];

const kind: ReviewKind<Settlement, SettlementDetail> = {
  detailTitle: '入驻申请详情',
  isPending: (row) => row.auditState === 0,
  labelOf: (row) => row.name,
  renderDetail: (detail) => <SettlementDetailView settlement={detail} />,
  warningsOf: (detail) => detail.warnings,
};

/** The queue of settlement applications. Start its query with `auditState: 0`. */
export function SettlementReview({
  pendingCount,
  loadDetail,
  onDecide,
  ...listProps
}: SettlementReviewProps) {
  const list = useListController(listProps);
  const tab = list.query.auditState ?? 0;
  return (
    <AuditTabs
      value={tab}
      counts={{ 0: pendingCount }}
      onValueChange={(auditState) => list.filter({ auditState: auditState as ReviewState })}
    >
      <ReviewList
        list={list}
        label="入驻申请"
        kind={kind}
        columns={tab === -1 ? rejectedColumns : columns}
        filters={filters}
        loadDetail={loadDetail}
        onDecide={onDecide}
      />
    </AuditTabs>
  );
}
