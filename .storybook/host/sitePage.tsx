import { App, type AppProps } from '@biopark/admin';
import { SiteApp } from '@biopark/admin/site';
import { isSitePath } from '@biopark/domain/internal';
import { MemoryRouter, useLocation } from 'react-router';
import { storyClock } from './clock.ts';
import { page } from './page.tsx';

/** Stands where the server would: it picks the site or the admin by the path. */
const SiteOrAdmin = (props: AppProps) =>
  isSitePath(useLocation().pathname) ? <SiteApp {...props} adminInPage /> : <App {...props} />;

/** What the public site's stories share. Its links lead on into the admin. */
export const sitePage: typeof page = {
  ...page,
  render: ({ path }, { loaded, globals }) => (
    <MemoryRouter key={loaded.run as number} initialEntries={[path]} useTransitions={false}>
      <SiteOrAdmin
        client={loaded.client as AppProps['client']}
        defaultTheme={globals.theme as AppProps['defaultTheme']}
        now={storyClock}
      />
    </MemoryRouter>
  ),
};
