import { formatInstant, type LogQuery, type LogRecord, type Page } from '@biopark/domain/internal';
import { Muted } from '../../../foundation/primitives/layout.ts';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { useListController } from '../../../patterns/list/useListController.ts';

const columns: Column<LogRecord>[] = [
  { id: 'at', header: '时间', cell: (row) => formatInstant(row.at) },
  { id: 'actor', header: '操作人', cell: (row) => row.actor },
  { id: 'action', header: '操作', cell: (row) => row.action },
  {
    id: 'subject',
    header: '对象',
    kind: 'prose',
    cell: ({ subjectKind, subjectName, recordId }) =>
      subjectName ? (
        <span title={recordId ?? undefined}>
          {subjectKind && <Muted>{subjectKind} </Muted>}
          {subjectName}
        </span>
      ) : (
        recordId
      ),
  },
  { id: 'note', header: '内容', kind: 'prose', cell: (row) => row.note },
  { id: 'path', header: '来源', cell: (row) => <Muted>{row.path}</Muted> },
];

const filters: FilterField<LogQuery>[] = [
  { kind: 'text', name: 'actor', label: '操作人' },
  { kind: 'text', name: 'keyword', label: '关键词' },
  { kind: 'date', name: 'date', label: '日期' },
];

/** Who changed what, and when. */
export function AuditLogTable(props: ListProps<Page<LogRecord>, LogQuery>) {
  return (
    <ListView
      list={useListController(props)}
      label="操作记录"
      columns={columns}
      filters={filters}
    />
  );
}
