import {
  formatInstant,
  groupDigits,
  importKindFacts,
  importKinds,
  isBillImport,
  type ImportHistoryQuery,
  type ImportKind,
  type ImportRecord,
  type ImportUndoOutcome,
  type Page,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import type { Action } from '../../../patterns/workflow/action.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';

const UndoReportDialog = onDemand(
  async () => (await import('./UndoReportDialog.tsx')).UndoReportDialog,
);

export interface ImportHistoryProps extends ListProps<Page<ImportRecord>, ImportHistoryQuery> {
  /** The kinds that the filter offers. @default all */
  kinds?: readonly ImportKind[];
  /** Without it no import can be undone. */
  onUndo?(record: { id: string }): Promise<ImportUndoOutcome>;
}

function stateTag({ undone }: ImportRecord) {
  if (!undone) return <Tag tone="success">已导入</Tag>;
  return undone.left > 0 ? (
    <Tag tone="warning">部分撤销，保留 {undone.left} 条</Tag>
  ) : (
    <Tag>已撤销</Tag>
  );
}

const columns: Column<ImportRecord>[] = [
  { id: 'fileName', header: '文件名', kind: 'prose', cell: (record) => record.fileName },
  { id: 'kind', header: '类型', cell: (record) => importKindFacts(record.kind).label },
  { id: 'created', header: '新增（条）', kind: 'number', cell: (record) => record.created },
  { id: 'overwritten', header: '覆盖（条）', kind: 'number', cell: (record) => record.overwritten },
  {
    id: 'total',
    header: '金额（元）',
    kind: 'number',
    cell: ({ kind, total }) =>
      isBillImport(kind) || kind === 'contract' || kind === 'bank' ? groupDigits(total) : null,
  },
  {
    id: 'imported',
    sortBy: 'importedAt',
    header: '导入',
    cell: (record) => `${formatInstant(record.importedAt)} ${record.importedBy}`,
  },
  { id: 'state', header: '状态', cell: stateTag },
  {
    id: 'undone',
    header: '撤销',
    cell: ({ undone }) => undone && `${formatInstant(undone.at)} ${undone.by}`,
  },
];

const filtersFor = (kinds: readonly ImportKind[]): FilterField<ImportHistoryQuery>[] => [
  { kind: 'text', name: 'fileName', label: '文件名' },
  {
    kind: 'select',
    name: 'kind',
    label: '类型',
    options: kinds.map((value) => ({ value, label: importKindFacts(value).label })),
  },
  { kind: 'date', name: 'date', label: '导入日期' },
];

function consequencesOf({ kind, created, overwritten }: ImportRecord) {
  if (kind === 'bank')
    return `导入的 ${created} 条流水将被删除，自动入账的收款将被冲销并通知企业。人工认领过的流水会保留。`;
  const records = isBillImport(kind) ? '账单' : '记录';
  return [
    created > 0 && `新增的 ${created} 条${records}将被删除。`,
    overwritten > 0 && `覆盖的 ${overwritten} 条${records}将恢复原值。`,
    isBillImport(kind)
      ? '导入后修改过或登记过收款的账单会保留；已推送的账单有变动时，会通知企业。'
      : '导入后修改过或已在使用的记录会保留。',
  ]
    .filter(Boolean)
    .join('');
}

/** The imports, newest first. Each can be undone as a whole. */
export function ImportHistory(props: ImportHistoryProps) {
  const { kinds = importKinds(), onUndo } = props;
  const list = useListController(props);
  const { toast } = useFeedback();
  const [report, setReport] = useState<ImportUndoOutcome>();
  const undo: Action<ImportRecord> | undefined = onUndo && {
    label: ({ undone }) => (undone ? '再次撤销' : '撤销导入'),
    danger: true,
    when: ({ undone }) => undone?.left !== 0,
    confirm: (record) => ({
      message: `确定撤销“${record.fileName}”的导入？`,
      detail: consequencesOf(record),
      danger: true,
    }),
    async run({ id }) {
      const outcome = await onUndo({ id });
      if (outcome.left > 0) setReport(outcome);
      else toast(`撤销成功：删除 ${outcome.removed} 条，恢复 ${outcome.restored} 条`);
    },
  };
  return (
    <>
      <RecordList
        list={list}
        label="导入记录"
        columns={columns}
        filters={filtersFor(kinds)}
        steps={[undo]}
      />
      {report && <UndoReportDialog outcome={report} onClose={() => setReport(undefined)} />}
    </>
  );
}
