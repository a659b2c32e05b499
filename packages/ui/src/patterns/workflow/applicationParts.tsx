import {
  APPLICATION_STAGES,
  formatInstant,
  type Application,
  type ApplicationQuery,
  type ApplicationStage,
} from '@biopark/domain/internal';
import { Tag } from '../../foundation/primitives/Tag.tsx';
import type { Tone } from '../../foundation/theme/mixins.ts';
import type { FilterField } from '../list/filterFields.ts';
import type { Column } from '../list/listTypes.ts';

export const applicationStages: Record<ApplicationStage, { label: string; tone: Tone }> = {
  waiting: { label: '办理中', tone: 'info' },
  done: { label: '已办结', tone: 'success' },
  refused: { label: '被驳回', tone: 'danger' },
  closed: { label: '已取消', tone: 'neutral' },
};

export const applicationColumns: Column<Application>[] = [
  { id: 'kind', header: '类型', cell: (row) => row.kind },
  { id: 'title', header: '内容', kind: 'prose', cell: (row) => row.title },
  { id: 'submittedAt', header: '提交时间', cell: (row) => formatInstant(row.submittedAt) },
  {
    id: 'state',
    header: '状态',
    cell: (row) => <Tag tone={applicationStages[row.stage].tone}>{row.stateLabel}</Tag>,
  },
  { id: 'note', header: '园区意见', kind: 'prose', cell: (row) => row.note },
];

export const applicationFilters: FilterField<Pick<ApplicationQuery, 'keyword' | 'stage'>>[] = [
  { kind: 'text', name: 'keyword', label: '关键词' },
  {
    kind: 'select',
    name: 'stage',
    label: '进度',
    options: APPLICATION_STAGES.map((value) => ({ value, label: applicationStages[value].label })),
  },
];
