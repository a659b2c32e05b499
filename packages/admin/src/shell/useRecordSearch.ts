import type { SearchRecords } from '@biopark/ui';
import { useDestination } from '../app/routing/useDestination.ts';
import { useConnection } from '../app/session/connection.ts';
import { useUser } from '../app/session/user.ts';

/** Records for Ctrl+K. Whoever has any kind of record to find holds one of these permissions. */
export function useRecordSearch(): SearchRecords | undefined {
  const { workbench } = useConnection().api;
  const destination = useDestination();
  const search: SearchRecords = async (keyword, options) =>
    (await workbench.search({ keyword }, options)).map(({ link, ...hit }) => ({
      ...hit,
      to: destination(link),
    }));
  const { permissions } = useUser();
  return permissions.includes('companies.view') || permissions.includes('passes.request')
    ? search
    : undefined;
}
