import {
  formatInstant,
  type Audited,
  type OutcomeQuery,
  type Page,
  type ReviewState,
} from '@biopark/domain/internal';
import { useMemo } from 'react';
import type { ListAdaptations } from '../../../patterns/list/adaptations.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { AuditTabs } from '../../../patterns/workflow/AuditTabs.tsx';
import {
  ReviewList,
  type ReviewCallbacks,
  type ReviewKind,
} from '../../../patterns/workflow/ReviewList.tsx';
import { ReviewStateTag } from '../../../patterns/workflow/ReviewStateTag.tsx';

export interface OutcomeQueueProps<Row, Detail>
  extends ListProps<Page<Row>, OutcomeQuery>, ListAdaptations<Row>, ReviewCallbacks<Detail> {
  /** Shown on the pending tab. @default none */
  pendingCount?: number;
}

export interface OutcomeKind<Row, Detail> extends ReviewKind<Row, Detail> {
  label: string;
  /** Time, state and the reason for a rejection follow these. */
  columns: Column<Row>[];
}

const stateColumns: Column<Audited>[] = [
  { id: 'createTime', header: '提交时间', cell: (row) => formatInstant(row.createTime) },
  {
    id: 'state',
    sortBy: 'auditState',
    header: '状态',
    cell: (row) => <ReviewStateTag state={row.auditState} />,
  },
];

const reasonColumn: Column<Audited> = {
  id: 'reason',
  header: '驳回原因',
  kind: 'prose',
  cell: (row) => row.auditOpinion,
};

const filters: FilterField<OutcomeQuery>[] = [
  { kind: 'text', name: 'name', label: '企业名称' },
  { kind: 'date', name: 'date', label: '提交日期' },
];

/** A review queue with a tab each for pending, passed and rejected. */
export function OutcomeQueue<Row extends Audited, Detail extends Row>({
  kind,
  pendingCount,
  loadDetail,
  onDecide,
  ...listProps
}: OutcomeQueueProps<Row, Detail> & { kind: OutcomeKind<Row, Detail> }) {
  const list = useListController(listProps);
  const tab = list.query.auditState ?? 0;
  const columns = useMemo(
    (): Column<Row>[] => [...kind.columns, ...stateColumns, ...(tab === -1 ? [reasonColumn] : [])],
    [kind, tab],
  );
  return (
    <AuditTabs
      value={tab}
      counts={{ 0: pendingCount }}
      onValueChange={(auditState) => list.filter({ auditState: auditState as ReviewState })}
    >
      <ReviewList
        adapt={listProps}
        list={list}
        label={kind.label}
        kind={kind}
        columns={columns}
        filters={filters}
        loadDetail={loadDetail}
        onDecide={onDecide}
      />
    </AuditTabs>
  );
}
