import type { Destination } from '@biopark/ui';
import { useState } from 'react';
import { useDestination } from '../../../app/routing/useDestination.ts';

/** Links to company pages whose 返回 leads to the route `lastHref`. It keeps its identity. */
export function useCompanyLink(lastHref: string): (companyId: string) => Destination {
  const destination = useDestination();
  const [link] = useState(
    () => (companyId: string) =>
      destination(`/companyManageInformation?${new URLSearchParams({ companyId, lastHref })}`),
  );
  return link;
}
