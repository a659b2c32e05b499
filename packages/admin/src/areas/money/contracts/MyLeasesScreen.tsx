import { MyLeases } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useApi } from '../../../app/session/useApi.ts';

export function MyLeasesScreen() {
  const { contracts } = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['myLeases'],
    queryFn: ({ signal }) => contracts.mine({ signal }),
  });
  return <MyLeases leases={data} error={error} onRetry={refetch} />;
}
