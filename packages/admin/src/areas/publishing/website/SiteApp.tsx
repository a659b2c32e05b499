import { createTransport, siteApi, type ApiClientOptions } from '@biopark/api-client';
import { isSitePath } from '@biopark/domain/internal';
import { BioparkProvider, type ThemeName } from '@biopark/ui';
import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router';
import { useTheme } from '../../../app/storage/useTheme.ts';
import { HandOver } from './HandOver.tsx';
import { parkQueryOf, SiteApiContext } from './siteApi.ts';
import { SitePages } from './SitePages.tsx';

export interface SiteAppProps {
  client: Pick<ApiClientOptions, 'baseUrl' | 'adapter' | 'envelope'>;
  /** Unless the visitor has picked one in the admin. */
  defaultTheme?: ThemeName;
  /** The same router also shows the admin, so links to it need no page load. */
  adminInPage?: boolean;
  now?(): Date;
}

/** The whole public site, to be put inside a router. It never sends a session's token. */
export function SiteApp({ client, defaultTheme, adminInPage = false, now }: SiteAppProps) {
  const [api] = useState(() => siteApi(createTransport({ ...client, getToken: () => null })));
  const [queries] = useState(
    () => new QueryClient({ defaultOptions: { queries: { retry: false, networkMode: 'always' } } }),
  );
  const [theme] = useTheme(defaultTheme);
  const park = useQuery(parkQueryOf(api), queries);
  const { pathname } = useLocation();
  // Drawn before the answer, the page would have the wrong colour and menu for a moment.
  if (!park.isFetched) return null;
  return (
    <SiteApiContext value={api}>
      <QueryClientProvider client={queries}>
        <BioparkProvider theme={theme} tokens={park.data?.profile.shades?.[theme]} now={now}>
          {isSitePath(pathname) ? (
            <SitePages apiBase={client.baseUrl} adminInPage={adminInPage} />
          ) : (
            <HandOver />
          )}
        </BioparkProvider>
      </QueryClientProvider>
    </SiteApiContext>
  );
}
