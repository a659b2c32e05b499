import { SettlementReview } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { usePendingCounts } from '../../../app/session/usePendingCounts.ts';

export function SettlementScreen() {
  const { settlements } = useApi();
  const list = useList('settlements', settlements.list, { auditState: 0, name: '', date: '' });
  return (
    <SettlementReview
      {...list}
      pendingCount={usePendingCounts().data?.settlements}
      loadDetail={settlements.detail}
      onDecide={settlements.decide}
    />
  );
}
