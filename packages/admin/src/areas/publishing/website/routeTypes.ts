import type {
  CompanyPostKind,
  DemandKind,
  ListedColumn,
  PageColumn,
} from '@biopark/domain/internal';
import type { SiteEntry, SiteSectionsProps, SiteStepsProps } from '@biopark/ui';

/** The top menu, in order. Each leads to the first of its routes. */
export const SITE_SECTIONS = [
  '首页',
  '园区介绍',
  '招商引资',
  '特色服务',
  '优势平台',
  '金融超市',
  '路演中心',
  '园区资讯',
  '企业与人才',
  '联系我们',
] as const;

/** What a page shows. */
export type SiteView =
  | { shows: 'home' | 'products' | 'roadshows' | 'nothing' }
  | { shows: 'sections'; column: PageColumn; layout?: SiteSectionsProps['layout'] }
  | { shows: 'steps'; steps: SiteStepsProps['steps'] }
  | { shows: 'articles'; column?: ListedColumn; noun: string }
  | { shows: 'article'; back: SiteEntry }
  | { shows: 'services'; kind?: DemandKind }
  | { shows: 'posts'; kind: CompanyPostKind };

export interface SiteRoute {
  /** Below the app's base, with its leading slash. Matched in any letter case. */
  path: string;
  /** Other paths that show the same page. */
  aliases?: string[];
  section?: (typeof SITE_SECTIONS)[number];
  title: string;
  lead?: string;
  /** Its name among the section's tabs. Without it the page is not one of them. */
  tab?: string;
  /** The form in the admin that it leads to. */
  action?: SiteEntry;
  /** Who may use that form, where not every account may. */
  actionNote?: string;
  view: SiteView;
}
