import { RegistrationReview } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { usePendingCounts } from '../../../app/session/usePendingCounts.ts';

export function RegistrationScreen() {
  const { registrations } = useApi();
  const list = useList('registrations', registrations.list, { checkState: 1, phone: '' });
  return (
    <RegistrationReview
      {...list}
      pendingCount={usePendingCounts().data?.registrations}
      loadDetail={registrations.detail}
      onDecide={registrations.decide}
    />
  );
}
