import type { siteApi } from '@biopark/api-client';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';

type SiteApi = ReturnType<typeof siteApi>;

export const SiteApiContext = createContext<SiteApi | null>(null);

export function useSiteApi(): SiteApi {
  const api = use(SiteApiContext);
  if (!api) throw new Error("The site's pages must be inside <SiteApp>.");
  return api;
}

export const parkQueryOf = (api: SiteApi) =>
  queryOptions({
    queryKey: ['parkInfo'],
    queryFn: ({ signal }) => api.parkInfo({ signal }),
    staleTime: Infinity,
    // The site waits for the first answer only, and does without it after a failure.
    retryOnMount: false,
  });

export const useSitePark = () => useQuery(parkQueryOf(useSiteApi())).data;
