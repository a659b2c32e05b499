import type { ArticleDetail, Banner, CompanyPostDetail } from '@biopark/domain/internal';
import { COMPANIES } from '../../../../testing/fixtures.ts';

const AT = '2026-03-16T02:00:00.000Z';
export const labels = [{ id: 'platform', name: '平台建设' }];
export const upload = async ({ name, size }: File) => ({ id: 'picture', name, size });
export const deleteAll = async (ids: string[]) => ({ done: ids, skipped: [] });

/** Loads from records whose ids are known. */
export const loaderOf =
  <Row extends { id: string }>(rows: Row[]) =>
  async (id: string) => {
    const row = rows.find((other) => other.id === id);
    if (!row) throw new Error('内容不存在或已被删除');
    return row;
  };

export const article = (title: string, changes: Partial<ArticleDetail> = {}) => ({
  id: title,
  columnId: 'parkNews' as const,
  columnTitle: '园区动态',
  title,
  summary: '在园企业可以在线预约，当天送样即可安排上机。',
  ownSummary: null,
  source: '园区运营中心',
  deadline: null,
  coverId: null,
  cover: null,
  files: [],
  labels,
  weight: 0,
  content: '<p>在园企业可以在线预约。</p><ul><li><p>首次使用前须参加培训</p></li></ul>',
  state: 'published' as const,
  updatedAt: AT,
  updatedBy: '何雨桐',
  pushedCount: 0,
  version: 3,
  timeline: [{ at: AT, actor: '何雨桐', action: '新建内容', note: null }],
  ...changes,
  publishedAt: AT,
});

export const articles: ArticleDetail[] = [
  article('质谱分析服务开放预约', { weight: 1 }),
  { ...article('中试厂房改造进展', { state: 'draft' }), publishedAt: null },
];

export const policy = (title: string, deadline: string | null) =>
  article(title, { columnId: 'policies', columnTitle: '政策法规', deadline });

export const banners: Banner[] = ['让想法在这里长成产品', '开放的实验室'].map((title, index) => ({
  id: title,
  title,
  subtitle: '空间、平台与服务陪伴企业的每一步',
  link: '/website/introduce',
  pictureId: null,
  picture: null,
  published: index === 0,
  version: 2,
}));

const post = (title: string, changes: Partial<CompanyPostDetail>): CompanyPostDetail => ({
  id: title,
  kind: 'job',
  companyName: COMPANIES[0] ?? '',
  title,
  summary: '负责工艺的开发与放大。',
  content: '<p>负责工艺的开发与放大。</p>',
  job: { headcount: 2, education: '本科', contact: 'hr@example.com', deadline: '2026-04-30' },
  logoId: null,
  logo: null,
  state: 'pending',
  reason: null,
  submittedAt: AT,
  version: 4,
  timeline: [],
  ...changes,
});

export const vacancy = post('发酵工艺工程师', {});
export const profile = post('合成生物', { kind: 'profile', job: null, state: 'published' });
export const posts = [
  vacancy,
  profile,
  post('销售代表', { state: 'rejected', reason: '请补充岗位职责。' }),
];
