import { tokenStorage } from '@biopark/api-client';
import { isSitePath, siteCalls } from '@biopark/domain/internal';
import { SitePage, SiteShell, type SiteEntry } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { matchPath, Navigate, useLocation, useNavigationType } from 'react-router';
import { BRAND } from '../../../app/brand.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { belowBase } from './belowBase.ts';
import { missingPage, siteRedirects, siteRoutes } from './routes.ts';
import { SITE_SECTIONS, type SiteRoute } from './routeTypes.ts';
import { useSiteApi } from './siteApi.ts';
import { Content, Home, PageTitle, Reading } from './views.tsx';

const routesIn = (section: SiteRoute['section']) =>
  siteRoutes.filter((route) => route.section === section);

const tabsIn = (section: SiteRoute['section']): SiteEntry[] =>
  routesIn(section).flatMap(({ path, tab }) => (tab ? { path, label: tab } : []));

const menu = SITE_SECTIONS.map((label) => ({ label, path: routesIn(label)[0]?.path ?? '/' }));

const tabbed = SITE_SECTIONS.map((label) => ({
  label,
  entries: routesIn(label).flatMap(({ path, title, tab }) => (tab ? { path, label: title } : [])),
})).filter(({ entries }) => entries.length > 0);

const directory = [
  { label: '园区', entries: menu.filter(({ label }) => tabsIn(label).length === 0).slice(1) },
  ...tabbed,
];

function Page({ route }: { route: SiteRoute }) {
  const { title, lead = '', action, view } = route;
  if (view.shows === 'article') return <Reading title={title} back={view.back} action={action} />;
  const motif = siteRoutes.indexOf(route);
  const tabs = tabsIn(route.section).map((tab) => ({ ...tab, current: tab.path === route.path }));
  return (
    <>
      <PageTitle title={title} />
      {view.shows === 'home' ? (
        <Home />
      ) : (
        <SitePage
          title={title}
          lead={lead}
          motif={motif}
          action={action}
          actionNote={route.actionNote}
          tabs={tabs}
        >
          <Content key={route.path} view={view} motif={motif + 1} />
        </SitePage>
      )}
    </>
  );
}

/** The site's frame round the page that the address names. */
export function SitePages({ apiBase, adminInPage }: { apiBase: string; adminInPage: boolean }) {
  const { pathname, search } = useLocation();
  const destination = useDestination();
  const { parkInfo } = useSiteApi();
  const park = useQuery({
    queryKey: ['parkInfo'],
    queryFn: ({ signal }) => parkInfo({ signal }),
    staleTime: Infinity,
  });
  const returning = useNavigationType() === 'POP';
  useEffect(() => {
    if (!returning) scrollTo(0, 0);
  }, [pathname, search, returning]);

  const isHere = (path: string) => matchPath(path, pathname) !== null;
  const redirect = Object.entries(siteRedirects).find(([from]) => isHere(from));
  if (redirect) return <Navigate to={redirect[1] + search} replace />;
  const route =
    siteRoutes.find(({ path, aliases = [] }) => [path, ...aliases].some(isHere)) ?? missingPage;

  return (
    <SiteShell
      brand={BRAND}
      menu={menu.map((entry) => ({ ...entry, current: entry.label === route.section }))}
      entrance={
        tokenStorage.get() === null
          ? { label: '登录', path: '/login' }
          : { label: '工作台', path: '/workbench' }
      }
      directory={directory}
      notice={park.data?.demo ? '演示环境：企业、政策与资讯均为虚构内容' : undefined}
      linkTo={(link) => {
        const path = belowBase(link, destination('').href ?? '');
        const to = destination(path);
        return adminInPage || isSitePath(path.replace(/[?#].*/, '')) ? to : { href: to.href };
      }}
      fileUrl={(id) => apiBase.replace(/\/$/, '') + siteCalls.file.path.replace('{id}', id)}
    >
      <Page route={route} />
    </SiteShell>
  );
}
