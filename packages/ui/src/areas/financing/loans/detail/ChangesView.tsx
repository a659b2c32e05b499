import type { LoanChange } from '@biopark/domain/internal';
import { Muted } from '../../../../foundation/primitives/layout.ts';
import type { Column } from '../../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../../patterns/list/PlainTable.tsx';

const columns: Column<LoanChange & { id: string }>[] = [
  { id: 'label', header: '项目', kind: 'prose', cell: ({ label }) => label },
  {
    id: 'before',
    header: '修改前',
    kind: 'prose',
    cell: ({ before }) => before && <Muted>{before.replaceAll('\n', '；')}</Muted>,
  },
  {
    id: 'after',
    header: '修改后',
    kind: 'prose',
    cell: ({ after }) => after.replaceAll('\n', '；'),
  },
];

export const ChangesView = ({ changes }: { changes: LoanChange[] }) =>
  changes.length === 0 ? (
    <Muted>申请表没有改动</Muted>
  ) : (
    <PlainTable
      label="退回后的修改"
      columns={columns}
      rows={changes.map((change, place) => ({ ...change, id: String(place) }))}
    />
  );
