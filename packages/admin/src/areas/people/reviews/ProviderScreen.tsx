import { ProviderReview } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { usePendingCounts } from '../../../app/session/usePendingCounts.ts';

export function ProviderScreen() {
  const { providers } = useApi();
  const list = useList('providers', providers.list, { auditState: 0, name: '', date: '' });
  return (
    <ProviderReview
      {...list}
      pendingCount={usePendingCounts().data?.providers}
      loadDetail={providers.detail}
      onDecide={providers.decide}
    />
  );
}
