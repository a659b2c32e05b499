import {
  COMPANY_POST_KINDS,
  COMPANY_POST_STATES,
  companyPostKindLabels,
  companyPostStateLabels,
  formatInstant,
  type CompanyPost,
  type CompanyPostQuery,
  type CompanyPostState,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../../foundation/theme/mixins.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';

const stateTones: Record<CompanyPostState, Tone> = {
  pending: 'info',
  published: 'success',
  rejected: 'danger',
  withdrawn: 'neutral',
  expired: 'neutral',
};

export const PostStateTag = ({ state }: { state: CompanyPostState }) => (
  <Tag tone={stateTones[state]}>{companyPostStateLabels[state]}</Tag>
);

export const postFilters: FilterField<CompanyPostQuery>[] = [
  { kind: 'text', name: 'keyword', label: '关键词' },
  {
    kind: 'select',
    name: 'kind',
    label: '类型',
    options: COMPANY_POST_KINDS.map((value) => ({ value, label: companyPostKindLabels[value] })),
  },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: COMPANY_POST_STATES.map((value) => ({ value, label: companyPostStateLabels[value] })),
  },
];

const shared: Column<CompanyPost>[] = [
  { id: 'title', header: '标题', kind: 'prose', cell: (row) => row.title },
  { id: 'kind', header: '类型', cell: (row) => companyPostKindLabels[row.kind] },
  { id: 'deadline', header: '截止日期', cell: (row) => row.job?.deadline },
  { id: 'submittedAt', header: '提交时间', cell: (row) => formatInstant(row.submittedAt) },
  { id: 'state', header: '状态', cell: (row) => <PostStateTag state={row.state} /> },
];

export const reviewedPostColumns: Column<CompanyPost>[] = [
  {
    id: 'company',
    sortBy: 'companyName',
    header: '企业名称',
    kind: 'prose',
    cell: (row) => row.companyName,
  },
  ...shared,
];

export const ownPostColumns: Column<CompanyPost>[] = [
  ...shared,
  { id: 'reason', header: '驳回原因', kind: 'prose', cell: (row) => row.reason },
];
