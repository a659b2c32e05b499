import { MyLeases } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useApi } from '../../../app/session/useApi.ts';

export function MyLeasesScreen() {
  const { contracts, leaseSettlements } = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['myLeases'],
    queryFn: ({ signal }) =>
      Promise.all([contracts.mine({ signal }), leaseSettlements.mine({ signal })]),
  });
  const [leases, settlements] = data ?? [];
  return (
    <MyLeases
      leases={leases}
      settlements={settlements}
      onDownloadSettlement={leaseSettlements.pdf}
      error={error}
      onRetry={refetch}
    />
  );
}
