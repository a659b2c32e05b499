import type { siteApi } from '@biopark/api-client';
import { createContext, use } from 'react';

type SiteApi = ReturnType<typeof siteApi>;

export const SiteApiContext = createContext<SiteApi | null>(null);

export function useSiteApi(): SiteApi {
  const api = use(SiteApiContext);
  if (!api) throw new Error("The site's pages must be inside <SiteApp>.");
  return api;
}
