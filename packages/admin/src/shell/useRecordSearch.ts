import type { SearchRecords } from '@biopark/ui';
import { useDestination } from '../app/routing/useDestination.ts';
import { useConnection } from '../app/session/connection.ts';
import { useMay } from '../app/session/user.ts';

/** Companies and contracts for Ctrl+K. Every role that has contracts also has companies. */
export function useRecordSearch(): SearchRecords | undefined {
  const { workbench } = useConnection().api;
  const destination = useDestination();
  const search: SearchRecords = async (keyword, options) =>
    (await workbench.search({ keyword }, options)).map(({ link, ...hit }) => ({
      ...hit,
      to: destination(link),
    }));
  return useMay('companies.view') ? search : undefined;
}
