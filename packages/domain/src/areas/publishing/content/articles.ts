import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, batchCall, detailCall, listCall, writeCall } from '../../../core/wire/call.ts';
import type { Option } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type {
  articleDraftSchema,
  articleLabelQuerySchema,
  articleQuerySchema,
  policyPushSchema,
} from './schemas.ts';

/** Columns whose articles the site lists, newest first. */
export const LISTED_COLUMNS = [
  'parkNews',
  'notices',
  'industryNews',
  'guides',
  'policies',
] as const;

/** Columns whose articles are the sections of one page of the site. */
export const PAGE_COLUMNS = [
  'introduction',
  'contact',
  'flow',
  'direction',
  'incubator',
  'platforms',
  'visit',
  'hatch',
] as const;

export type ListedColumn = (typeof LISTED_COLUMNS)[number];
export type PageColumn = (typeof PAGE_COLUMNS)[number];
export type ArticleColumn = ListedColumn | PageColumn;

/** Notices and policies have a screen and calls of their own; `articles` is every other column. */
export type ArticleDesk = 'articles' | 'notices' | 'policies';

export const ARTICLE_STATES = ['draft', 'published', 'withdrawn'] as const;
export type ArticleState = (typeof ARTICLE_STATES)[number];

export const articleStateLabels: Record<ArticleState, string> = {
  draft: '草稿',
  published: '已发布',
  withdrawn: '已撤回',
};

export interface ArticleLabel {
  id: string;
  name: string;
}

/** What a visitor may know of an article once it is published. */
export interface ArticleFacts {
  id: string;
  columnId: ArticleColumn;
  columnTitle: string;
  title: string;
  /** The editor's own, or else the start of the content. */
  summary: string;
  /** Where it comes from; for a policy, who issued it. */
  source: string | null;
  /** The last day to apply under a policy. */
  deadline: CalendarDate | null;
  coverId: string | null;
  labels: ArticleLabel[];
  /** Heavier articles come first. */
  weight: number;
}

export interface Article extends ArticleFacts {
  state: ArticleState;
  /** The first publication. */
  publishedAt: Instant | null;
  updatedAt: Instant;
  updatedBy: string;
  /** How many companies a policy has been pushed to. */
  pushedCount: number;
  version: number;
}

export interface ArticleDetail extends Article {
  /** HTML. */
  content: string;
  /** The summary as it was typed. */
  ownSummary: string | null;
  cover: StoredFile | null;
  files: StoredFile[];
  timeline: TimelineEntry[];
}

export interface ArticleQuery extends InputOf<typeof articleQuerySchema> {}

export interface ArticleDraft extends InputOf<typeof articleDraftSchema> {}

/** Names a record of the site as the caller last saw it. */
export interface SeenContent {
  id: string;
  version: number;
}

/** What the caller may choose from at a desk. */
export interface ArticleChoices {
  /** Only those that the caller has been granted. */
  columns: Option[];
  labels: ArticleLabel[];
}

export const articleCallsUnder = (base: string) => ({
  list: listCall<ArticleQuery, Article>(`${base}/list`),
  choices: bareCall<ArticleChoices>(`${base}/choices`),
  detail: detailCall<ArticleDetail>(`${base}/getById`),
  add: writeCall<ArticleDraft, { id: string }>(`${base}/add`),
  edit: writeCall<ArticleDraft & SeenContent>(`${base}/edit`),
  publish: writeCall<SeenContent>(`${base}/publish`),
  withdraw: writeCall<SeenContent>(`${base}/withdraw`),
  delete: batchCall(`${base}/delete`),
});

export const articleBases: Record<ArticleDesk, string> = {
  articles: '/api/article',
  notices: '/noticeAnnouncement',
  policies: '/news/poilcy',
};

export interface PolicyPush extends InputOf<typeof policyPushSchema> {}

/** Counts of companies. */
export interface PolicyPushReport {
  sent: number;
  /** Had it already. */
  repeated: number;
  /** Have no active administrator. */
  unreachable: number;
}

export const policyPushCall = writeCall<PolicyPush, PolicyPushReport>('/news/poilcy/smsPush');

export interface CountedArticleLabel extends ArticleLabel {
  articleCount: number;
  version: number;
}

export interface ArticleLabelQuery extends InputOf<typeof articleLabelQuerySchema> {}

export const articleLabelCalls = {
  list: listCall<ArticleLabelQuery, CountedArticleLabel>('/api/articleLabel/list'),
  add: writeCall<{ name: string }, { id: string }>('/api/articleLabel/add'),
  edit: writeCall<{ name: string } & SeenContent>('/api/articleLabel/edit'),
  delete: batchCall('/api/articleLabel/delete'),
};
