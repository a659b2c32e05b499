import { tokenStorage } from '@biopark/api-client';
import { isSitePath, siteCalls } from '@biopark/domain/internal';
import { SitePage, SiteShell } from '@biopark/ui';
import { useEffect } from 'react';
import { matchPath, Navigate, useLocation, useNavigationType } from 'react-router';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { belowBase } from './belowBase.ts';
import { offeredWithout } from './offered.ts';
import { missingPage, siteRedirects, siteRoutes } from './routes.ts';
import { SITE_SECTIONS, type SiteRoute } from './routeTypes.ts';
import { useSitePark } from './siteApi.ts';
import { Content, Home, PageTitle, Reading } from './views.tsx';

/** The pages, menu and footer of a park, without what it has switched off. */
function siteMapOf(offers: (path: string) => boolean) {
  const routes = siteRoutes
    .filter(({ path }) => offers(path))
    .map((route) =>
      route.action && !offers(route.action.path) ? { ...route, action: undefined } : route,
    );
  const sections = SITE_SECTIONS.map((label) => ({
    label,
    pages: routes.filter(({ section }) => section === label),
  }));
  const menu = sections.flatMap(({ label, pages: [first] }) =>
    first ? { label, path: first.path } : [],
  );
  const tabbed = sections
    .map(({ label, pages }) => ({
      label,
      entries: pages.flatMap(({ path, title, tab }) => (tab ? { path, label: title } : [])),
    }))
    .filter(({ entries }) => entries.length > 0);
  const single = menu.filter(({ label }) => !tabbed.some((group) => group.label === label));
  return { routes, menu, directory: [{ label: '园区', entries: single.slice(1) }, ...tabbed] };
}

function Page({ route, routes }: { route: SiteRoute; routes: SiteRoute[] }) {
  const { title, lead = '', action, view } = route;
  if (view.shows === 'article') return <Reading title={title} back={view.back} action={action} />;
  const motif = siteRoutes.findIndex(({ path }) => path === route.path);
  const tabs = routes.flatMap(({ section, path, tab }) =>
    tab && section === route.section ? { path, label: tab, current: path === route.path } : [],
  );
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
  const park = useSitePark();
  const offered = offeredWithout(park?.profile.modulesOff ?? []);
  const { routes, menu, directory } = siteMapOf(offered);
  const pathOf = (link: string) => belowBase(link, destination('').href ?? '');
  const returning = useNavigationType() === 'POP';
  useEffect(() => {
    if (!returning) scrollTo(0, 0);
  }, [pathname, search, returning]);

  const isHere = (path: string) => matchPath(path, pathname) !== null;
  const redirect = Object.entries(siteRedirects).find(([from]) => isHere(from));
  if (redirect) return <Navigate to={redirect[1] + search} replace />;
  const route =
    routes.find(({ path, aliases = [] }) => [path, ...aliases].some(isHere)) ?? missingPage;

  return (
    <SiteShell
      brand={park?.profile.name ?? ''}
      logo={park?.profile.logo}
      contacts={park?.profile}
      offers={(link) => offered(pathOf(link))}
      menu={menu.map((entry) => ({ ...entry, current: entry.label === route.section }))}
      entrance={
        tokenStorage.get() === null
          ? { label: '登录', path: '/login' }
          : { label: '工作台', path: '/workbench' }
      }
      directory={directory}
      notice={park?.demo ? '演示环境：企业、政策与资讯均为虚构内容' : undefined}
      linkTo={(link) => {
        const path = pathOf(link);
        const to = destination(path);
        return adminInPage || isSitePath(path.replace(/[?#].*/, '')) ? to : { href: to.href };
      }}
      fileUrl={(id) => apiBase.replace(/\/$/, '') + siteCalls.file.path.replace('{id}', id)}
    >
      <Page route={route} routes={routes} />
    </SiteShell>
  );
}
