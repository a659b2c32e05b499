import {
  formatInstant,
  GRADING_LINES,
  gradingLineLabels,
  type NewScoreSheet,
  type Page,
  type ScoringTask,
  type ScoringTaskDetail,
  type ScoringTaskQuery,
} from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { OpenedRecordProps } from '../../../patterns/list/useOpenedRecord.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { detailOf } from '../../../patterns/workflow/useActions.tsx';
import { lineOptions } from './gradingColumns.tsx';

const ScoreDialog = onDemand(async () => (await import('./ScoreDialog.tsx')).ScoreDialog);

export interface ScoringTaskListProps
  extends ListProps<Page<ScoringTask>, ScoringTaskQuery>, OpenedRecordProps {
  /** Fetches a project with its materials and rubric. */
  loadTask(id: string, options: { signal?: AbortSignal }): Promise<ScoringTaskDetail>;
  /** After it the host supplies the new `page`. */
  onScore(sheet: NewScoreSheet): Promise<unknown>;
}

const columns: Column<ScoringTask>[] = [
  { id: 'projectName', header: '项目名称', kind: 'prose', cell: (row) => row.projectName },
  { id: 'applicantName', header: '申请方', kind: 'prose', cell: (row) => row.applicantName },
  { id: 'line', header: '申报类别', cell: (row) => gradingLineLabels[row.line] },
  { id: 'assignedAt', header: '分配时间', cell: (row) => formatInstant(row.assignedAt) },
  {
    id: 'state',
    header: '状态',
    cell: ({ sheet }) =>
      sheet ? <Tag tone="success">已评分</Tag> : <Tag tone="warning">待评分</Tag>,
  },
  { id: 'total', header: '我的评分', kind: 'number', cell: ({ sheet }) => sheet?.total },
];

const filters: FilterField<ScoringTaskQuery>[] = [
  { kind: 'text', name: 'keyword', label: '关键词' },
  { kind: 'select', name: 'line', label: '申报类别', options: lineOptions(GRADING_LINES) },
  {
    kind: 'select',
    name: 'state',
    label: '状态',
    options: [
      { value: 'todo', label: '待评分' },
      { value: 'done', label: '已评分' },
    ],
  },
];

/** One expert's projects, each with a score sheet to fill in or read again. */
export function ScoringTaskList(props: ScoringTaskListProps) {
  const list = useListController(props);
  return (
    <RecordList
      list={list}
      label="分配给我的项目"
      columns={columns}
      filters={filters}
      detail={{
        ...detailOf({ ...props, loadDetail: props.loadTask }),
        label: (task) => (task.sheet ? '查看' : '评分'),
        render: ({ load, onClose }) => (
          <ScoreDialog load={load} onScore={props.onScore} onClose={onClose} />
        ),
      }}
    />
  );
}
