import type {
  ArticleColumn,
  ArticleState,
  CalendarDate,
  CompanyPostKind,
  Instant,
} from '@biopark/domain/internal';
import type { ReviewColumns } from '../../../platform/workflow/decide.ts';

export interface ArticleRow {
  id: string;
  columnId: ArticleColumn;
  title: string;
  titleKey: string;
  ownSummary: string | null;
  /** `ownSummary`, or else the start of the content. */
  summary: string;
  source: string | null;
  deadline: CalendarDate | null;
  weight: number;
  content: string;
  coverId: string | null;
  /** A JSON array. */
  fileIds: string;
  state: ArticleState;
  publishedAt: Instant | null;
  updatedAt: Instant;
  updatedBy: string;
  version: number;
}

export interface BannerRow {
  id: string;
  title: string;
  subtitle: string | null;
  link: string | null;
  pictureId: string | null;
  published: 0 | 1;
  sortOrder: number;
  version: number;
}

export interface CompanyPostRow extends ReviewColumns {
  id: string;
  kind: CompanyPostKind;
  companyId: string;
  submitterId: string;
  title: string;
  titleKey: string;
  content: string;
  summary: string;
  logoId: string | null;
  headcount: number | null;
  education: string | null;
  salary: string | null;
  contact: string | null;
  deadline: CalendarDate | null;
  /** By the company itself, whatever the review's state. */
  withdrawn: 0 | 1;
  submittedAt: Instant;
  version: number;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    articles: ArticleRow;
    articleLabels: { id: string; name: string; nameKey: string; version: number };
    labelledArticles: { articleId: string; labelId: string };
    policyPushes: { articleId: string; companyId: string };
    banners: BannerRow;
    companyPosts: CompanyPostRow;
  }
}
