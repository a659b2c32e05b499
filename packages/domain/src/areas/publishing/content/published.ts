import type { Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import { bareCall, listCall, readCall, recordFileCall } from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { ArticleFacts, ListedColumn, PageColumn } from './articles.ts';
import type { PublishedBanner } from './banners.ts';
import type { CompanyPostKind, PublishedCompanyPost } from './companyPosts.ts';

export interface PublishedArticle extends ArticleFacts {
  publishedAt: Instant;
}

export interface PublishedArticleDetail extends PublishedArticle {
  /** HTML. */
  content: string;
  files: StoredFile[];
}

export interface PublishedArticleQuery extends Partial<Paging> {
  /** Any part of the title. */
  keyword?: string;
  labelId?: string;
  /** @default every listed column but the policies */
  columnId?: ListedColumn;
}

export interface PublishedPostQuery extends Partial<Paging> {
  kind: CompanyPostKind;
  /** Any part of the title or the company's name. */
  keyword?: string;
}

/** The first few of everything, for the site's home page. */
export interface SiteFront {
  banners: PublishedBanner[];
  introduction: PublishedArticle[];
  directions: PublishedArticle[];
  news: PublishedArticle[];
  notices: PublishedArticle[];
  policies: PublishedArticle[];
  companies: PublishedCompanyPost[];
}

const articleList = (path: string) => listCall<PublishedArticleQuery, PublishedArticle>(path);

/** None of these needs a session. */
export const siteCalls = {
  front: bareCall<SiteFront>('/api/home/index'),
  articles: articleList('/api/home/articleList'),
  notices: articleList('/noticeAnnouncement/homeList'),
  policies: articleList('/news/poilcy/homeList'),
  article: readCall<{ id: string }, PublishedArticleDetail>('/api/home/article'),
  sections: readCall<{ columnId: PageColumn }, PublishedArticleDetail[]>('/api/home/page'),
  posts: listCall<PublishedPostQuery, PublishedCompanyPost>('/api/home/companyPostList'),
  file: recordFileCall('/api/home/file/{id}'),
};
