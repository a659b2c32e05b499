import type { CallOptions } from '@biopark/api-client';
import type { PublishedArticleQuery } from '@biopark/domain/internal';
import {
  FailureView,
  SiteArticle,
  SiteArticles,
  SiteHome,
  SitePosts,
  SiteProducts,
  SiteRoadshows,
  SiteSections,
  SiteServices,
  SiteSteps,
  Skeleton,
  StateView,
  type SiteEntry,
  type SiteListQuery,
} from '@biopark/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import type { SiteView } from './routeTypes.ts';
import { useSiteApi, useSitePark } from './siteApi.ts';

type View<Name> = Extract<SiteView, { shows: Name }>;

export const PageTitle = ({ title }: { title: string }) => (
  <title>{[title, useSitePark()?.profile.name].filter(Boolean).join(' - ')}</title>
);

function whenLoaded<Data>(query: UseQueryResult<Data>, show: (data: Data) => ReactNode) {
  if (query.data) return show(query.data);
  return query.error ? <FailureView error={query.error} onRetry={query.refetch} /> : <Skeleton />;
}

export function Home() {
  const { site } = useSiteApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['front'],
    queryFn: ({ signal }) => site.front({ signal }),
  });
  return <SiteHome front={data} error={error} onReload={refetch} />;
}

export function Reading({
  title,
  ...links
}: {
  title: string;
  back: SiteEntry;
  action?: SiteEntry;
}) {
  const { site } = useSiteApi();
  const id = useSearchParams()[0].get('id') ?? '';
  const { data, error, refetch } = useQuery({
    queryKey: ['article', id],
    queryFn: ({ signal }) => site.article({ id }, { signal }),
  });
  return (
    <>
      <PageTitle title={data?.title ?? title} />
      <SiteArticle {...links} article={data} error={error} onReload={refetch} />
    </>
  );
}

function Sections({ column, layout, motif }: View<'sections'> & { motif: number }) {
  const { site } = useSiteApi();
  const query = useQuery({
    queryKey: ['sections', column],
    queryFn: ({ signal }) => site.sections({ columnId: column }, { signal }),
  });
  const profile = useSitePark()?.profile;
  return whenLoaded(query, (sections) => (
    <SiteSections
      sections={sections}
      layout={layout}
      motif={motif}
      contacts={column === 'contact' ? profile : undefined}
    />
  ));
}

function Articles({ column, noun }: View<'articles'>) {
  const { site } = useSiteApi();
  const list = useList(
    `site/${column ?? 'news'}`,
    (query: PublishedArticleQuery, options: CallOptions) =>
      site.articles({ ...query, columnId: column }, options),
    { keyword: '', labelId: '' },
  );
  return <SiteArticles {...list} noun={noun} />;
}

function Posts({ kind }: View<'posts'>) {
  const { site } = useSiteApi();
  const list = useList(
    `site/${kind}`,
    (query: SiteListQuery, options: CallOptions) => site.posts({ ...query, kind }, options),
    { keyword: '' },
  );
  return <SitePosts {...list} kind={kind} />;
}

function Products() {
  const { finance } = useSiteApi();
  const query = useQuery({
    queryKey: ['products'],
    queryFn: ({ signal }) => finance.products({ signal }),
  });
  return whenLoaded(query, (products) => (
    <SiteProducts products={products} pathOf={({ id }) => `/FinancialDetails/${id}`} />
  ));
}

const Roadshows = () => (
  <SiteRoadshows
    {...useList('site/roadshows', useSiteApi().finance.roadshows, {})}
    pathOf={({ id }) => `/road-show?id=${id}`}
  />
);

/** What stands under an inner page's heading. */
export function Content({ view, motif }: { view: SiteView; motif: number }) {
  switch (view.shows) {
    case 'sections':
      return <Sections {...view} motif={motif} />;
    case 'steps':
      return <SiteSteps steps={view.steps} />;
    case 'articles':
      return <Articles {...view} />;
    case 'services':
      return <SiteServices kind={view.kind} />;
    case 'posts':
      return <Posts {...view} />;
    case 'products':
      return <Products />;
    case 'roadshows':
      return <Roadshows />;
    default:
      return <StateView state="notFound" />;
  }
}
