import type { CompanyPostKind, Page, PublishedCompanyPost } from '@biopark/domain/internal';
import { ChevronDown } from 'lucide-react';
import { styled } from 'styled-components';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Stack } from '../../../foundation/primitives/layout.ts';
import { NARROW } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import type { ListProps } from '../../../patterns/list/listTypes.ts';
import { CompanyName } from './CompanyName.tsx';
import { Listing, type SiteListQuery } from './Listing.tsx';
import { SiteProse } from './SiteProse.tsx';
import { Facts, Tile, Tiles } from './siteStyles.ts';

export interface SitePostsProps extends ListProps<Page<PublishedCompanyPost>, SiteListQuery> {
  /** Vacancies, or companies' introductions. */
  kind: CompanyPostKind;
}

const Profile = styled(Tile)`
  gap: 16px;
  > :last-child {
    color: ${token.textMuted};
    font-size: 15px;
  }
`;

const Vacancy = styled.details`
  border: 1px solid ${token.border};
  border-radius: 14px;
  &:hover,
  &[open] {
    border-color: ${token.accent};
  }
  > summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 4px 16px;
    padding: 20px 24px;
    border-radius: inherit;
    list-style: none;
    cursor: pointer;
    &::-webkit-details-marker {
      display: none;
    }
    h2 {
      font-size: 18px;
    }
    strong {
      max-width: 10em;
      color: ${token.accent};
    }
    > :last-child {
      grid-column: 1 / -1;
    }
  }
  &[open] > summary svg {
    rotate: 180deg;
  }
  > div {
    margin: 0 24px;
    padding: 20px 0 24px;
    border-top: 1px solid ${token.border};
    font-size: 15px;
  }
  ${NARROW} {
    > summary {
      padding: 16px;
    }
    > div {
      margin: 0 16px;
    }
  }
`;

const vacancies = (posts: PublishedCompanyPost[]) => (
  <Stack>
    {posts.map(
      ({ id, title, companyName, content, job }) =>
        job && (
          <Vacancy key={id}>
            <summary>
              <h2>{title}</h2>
              <strong>{job.salary ?? '面议'}</strong>
              <ChevronDown size={18} />
              <Facts as="span">
                <span>{companyName}</span>
                <span>{job.education}</span>
                <span>招 {job.headcount} 人</span>
                <span>{job.deadline} 截止</span>
              </Facts>
            </summary>
            <Stack>
              <SiteProse html={content} />
              <Alert>应聘方式：{job.contact}</Alert>
            </Stack>
          </Vacancy>
        ),
    )}
  </Stack>
);

const profiles = (posts: PublishedCompanyPost[]) => (
  <Tiles>
    {posts.map((post) => (
      <Profile key={post.id}>
        <CompanyName company={post} heading="h2" />
        <SiteProse html={post.content} />
      </Profile>
    ))}
  </Tiles>
);

const looks = {
  job: { noun: '职位', searchLabel: '搜索职位或企业', children: vacancies },
  profile: { noun: '企业介绍', searchLabel: '搜索企业或主营方向', children: profiles },
};

/** What the park's companies have chosen to publish. */
export const SitePosts = ({ kind, ...list }: SitePostsProps) => (
  <Listing of={list} {...looks[kind]} />
);
