import type { ArticleDesk } from '@biopark/domain/internal';
import {
  ArticleLabelTable,
  ArticleTable,
  BannerTable,
  CompanyPostReview,
  OwnCompanyPosts,
} from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useUser } from '../../../app/session/user.ts';

const articleFilters = { title: '', columnId: '', labelId: '', state: '' } as const;
const postFilters = { keyword: '', kind: '', state: '' } as const;

function Desk({ desk, writing }: { desk: ArticleDesk; writing?: boolean }) {
  const api = useApi();
  const calls = api[desk];
  const choices = useQuery({
    queryKey: ['articleChoices', desk],
    queryFn: ({ signal }) => calls.choices({ signal }),
  });
  const list = useList(desk, calls.list, articleFilters);
  return (
    <ArticleTable
      {...list}
      error={list.error ?? choices.error}
      onReload={() => {
        list.onReload?.();
        void choices.refetch();
      }}
      desk={desk}
      choices={choices.data}
      defaultWriting={writing}
      loadDetail={calls.detail}
      upload={api.files.upload}
      onAdd={calls.add}
      onEdit={calls.edit}
      onPublish={calls.publish}
      onWithdraw={calls.withdraw}
      onDelete={calls.delete}
      onPush={desk === 'policies' ? api.policies.push : undefined}
      searchCompanies={companySearch(api)}
    />
  );
}

export const ArticlesScreen = () => <Desk desk="articles" />;
export const WritingScreen = () => <Desk desk="articles" writing />;
export const NoticesScreen = () => <Desk desk="notices" />;
export const PoliciesScreen = () => <Desk desk="policies" />;

export function LabelsScreen() {
  const { articleLabels } = useApi();
  return (
    <ArticleLabelTable
      {...useList('articleLabels', articleLabels.list, { name: '' })}
      onAdd={articleLabels.add}
      onEdit={articleLabels.edit}
      onDelete={articleLabels.delete}
    />
  );
}

export function BannersScreen() {
  const { banners, files } = useApi();
  return (
    <BannerTable
      {...useList('banners', banners.list, {})}
      upload={files.upload}
      onAdd={banners.add}
      onEdit={banners.edit}
      onMove={banners.move}
      onDelete={banners.delete}
    />
  );
}

export function PostReviewScreen() {
  const { companyPosts } = useApi();
  return (
    <CompanyPostReview
      {...useList('companyPosts/review', companyPosts.list, postFilters)}
      loadDetail={companyPosts.detail}
      onDecide={companyPosts.decide}
      onTakeDown={companyPosts.takeDown}
    />
  );
}

export function OwnPostsScreen() {
  const { companyPosts, files } = useApi();
  const inPark = useInPark();
  return (
    <OwnCompanyPosts
      {...useList('companyPosts/own', companyPosts.own, postFilters)}
      loadDetail={companyPosts.ownDetail}
      findProfile={async () => (await companyPosts.own({ kind: 'profile' })).rows[0]}
      upload={files.upload}
      onAdd={useUser().companyInfo && inPark ? companyPosts.add : undefined}
      onEdit={inPark ? companyPosts.edit : undefined}
      onWithdraw={inPark ? companyPosts.withdraw : undefined}
    />
  );
}
