import {
  ARTICLE_STATES,
  articleStateLabels,
  formatInstant,
  parkDate,
  type Article,
  type ArticleChoices,
  type ArticleDesk,
  type ArticleQuery,
  type ArticleState,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';

export const deskNouns: Record<ArticleDesk, string> = {
  articles: '文章',
  notices: '公告',
  policies: '政策',
};

const stateTones: Record<ArticleState, Tone> = {
  draft: 'neutral',
  published: 'success',
  withdrawn: 'warning',
};

export const ArticleStateTag = ({ state }: { state: ArticleState }) => (
  <Tag tone={stateTones[state]}>{articleStateLabels[state]}</Tag>
);

const title: Column<Article> = {
  id: 'title',
  header: '标题',
  kind: 'prose',
  cell: (row) => (
    <>
      {row.weight > 0 && <Tag tone="info">置顶</Tag>} {row.title}
    </>
  ),
};
const labels: Column<Article> = {
  id: 'labels',
  header: '标签',
  cell: ({ labels: [first, ...others] }) =>
    first && first.name + (others.length > 0 ? ` 等 ${others.length + 1} 个` : ''),
};
const standing: Column<Article>[] = [
  { id: 'state', header: '状态', cell: (row) => <ArticleStateTag state={row.state} /> },
  {
    id: 'publishedAt',
    header: '发布日期',
    cell: (row) => row.publishedAt && parkDate(row.publishedAt),
  },
];
const updated: Column<Article> = {
  id: 'updatedAt',
  header: '最近修改',
  cell: (row) => `${formatInstant(row.updatedAt)} ${row.updatedBy}`,
};

export const articleColumns: Record<ArticleDesk, Column<Article>[]> = {
  articles: [
    title,
    { id: 'column', sortBy: 'columnTitle', header: '栏目', cell: (row) => row.columnTitle },
    labels,
    ...standing,
    updated,
  ],
  notices: [title, labels, ...standing, updated],
  policies: [
    title,
    { id: 'source', header: '发布机构', kind: 'prose', cell: (row) => row.source },
    { id: 'deadline', header: '申报截止', cell: (row) => row.deadline ?? '长期有效' },
    ...standing,
    {
      id: 'pushed',
      sortBy: 'pushedCount',
      header: '已推送（家）',
      kind: 'number',
      cell: (row) => row.pushedCount,
    },
  ],
};

export function articleFilters(
  desk: ArticleDesk,
  { columns, labels: known }: ArticleChoices = { columns: [], labels: [] },
): FilterField<ArticleQuery>[] {
  const filters: FilterField<ArticleQuery>[] = [
    { kind: 'text', name: 'title', label: '标题' },
    { kind: 'select', name: 'columnId', label: '栏目', options: columns },
    {
      kind: 'select',
      name: 'labelId',
      label: '标签',
      options: known.map(({ id, name }) => ({ value: id, label: name })),
    },
    {
      kind: 'select',
      name: 'state',
      label: '状态',
      options: ARTICLE_STATES.map((value) => ({ value, label: articleStateLabels[value] })),
    },
  ];
  return filters.filter(({ name }) => desk === 'articles' || name !== 'columnId');
}
