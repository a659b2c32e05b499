import { groupDigits, receiptKindLabels, type Receipt } from '@biopark/domain/internal';
import { Tag } from '../../../foundation/primitives/Tag.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { Aside } from './BillStateTag.tsx';

export const receiptColumns: Column<Receipt>[] = [
  { id: 'receiptNo', header: '单号', cell: (receipt) => receipt.receiptNo },
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (receipt) => receipt.companyName },
  {
    id: 'kind',
    header: '类型',
    cell: ({ kind, reversal }) =>
      reversal ? (
        <Tag>已冲销</Tag>
      ) : (
        <Tag tone={kind === 'refund' ? 'warning' : 'success'}>{receiptKindLabels[kind]}</Tag>
      ),
  },
  {
    id: 'amount',
    header: '金额（元）',
    kind: 'number',
    cell({ kind, amount, reversal }) {
      const signed = (kind === 'refund' ? '-' : '') + groupDigits(amount);
      return reversal ? <s>{signed}</s> : signed;
    },
  },
  { id: 'paidOn', header: '日期', cell: (receipt) => receipt.paidOn },
  { id: 'method', header: '方式', cell: (receipt) => receipt.method },
  {
    id: 'lines',
    header: '对应账单',
    cell: ({ lines, credit }) => (
      <span>
        {lines[0]?.label ?? '预收款'}
        {lines.length > 1 && <Aside>等 {lines.length} 张账单</Aside>}
        {credit && lines.length > 0 && <Aside>其中预收款 {groupDigits(credit)}</Aside>}
      </span>
    ),
  },
];
