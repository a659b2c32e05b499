import {
  APPLICATION_STAGES,
  formatInstant,
  type Application,
  type ApplicationQuery,
  type ApplicationStage,
  type Page,
} from '@biopark/domain';
import { useCallback } from 'react';
import type { FilterField } from '../list/filterFields.ts';
import type { Column, ListProps } from '../list/listTypes.ts';
import { ListView } from '../list/ListView.tsx';
import { useListController } from '../list/useListController.ts';
import { Button } from '../primitives/Button.tsx';
import { Tag } from '../primitives/Tag.tsx';
import { useStable } from '../state/useStable.ts';
import type { Tone } from '../theme/mixins.ts';

export interface ApplicationListProps extends ListProps<Page<Application>, ApplicationQuery> {
  /** Opens the path of an application's own screen. */
  onOpen(link: string): void;
}

const stages: Record<ApplicationStage, { label: string; tone: Tone }> = {
  waiting: { label: '办理中', tone: 'info' },
  done: { label: '已办结', tone: 'success' },
  refused: { label: '被驳回', tone: 'danger' },
  closed: { label: '已取消', tone: 'neutral' },
};

const columns: Column<Application>[] = [
  { id: 'kind', header: '类型', cell: (row) => row.kind },
  { id: 'title', header: '内容', kind: 'prose', cell: (row) => row.title },
  { id: 'submittedAt', header: '提交时间', cell: (row) => formatInstant(row.submittedAt) },
  {
    id: 'state',
    header: '状态',
    cell: (row) => <Tag tone={stages[row.stage].tone}>{row.stateLabel}</Tag>,
  },
  { id: 'note', header: '园区意见', kind: 'prose', cell: (row) => row.note },
];

const filters: FilterField<ApplicationQuery>[] = [
  { kind: 'text', name: 'keyword', label: '关键词' },
  {
    kind: 'select',
    name: 'stage',
    label: '进度',
    options: APPLICATION_STAGES.map((value) => ({ value, label: stages[value].label })),
  },
];

/** All that a user has asked of the park, of every kind, with how it stands. */
export function ApplicationList({ onOpen, ...listProps }: ApplicationListProps) {
  const list = useListController(listProps);
  const open = useStable(onOpen);
  const actions = useCallback(
    (row: Application) => (
      <Button variant="link" onClick={() => open(row.link)}>
        查看
      </Button>
    ),
    [open],
  );
  return (
    <ListView list={list} label="申请记录" columns={columns} filters={filters} actions={actions} />
  );
}
