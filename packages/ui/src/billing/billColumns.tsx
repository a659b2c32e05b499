import {
  billStatesOf,
  billFamilies,
  groupDigits,
  REGIONS,
  type Bill,
  type BillFamily,
  type BillQuery,
} from '@biopark/domain';
import { optionsOf } from '../inputs/Select.tsx';
import type { FilterField } from '../list/filterFields.ts';
import type { Column } from '../list/listTypes.ts';
import { BillStateTag } from './BillStateTag.tsx';

export const billColumns = (family: BillFamily): Column<Bill>[] => [
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (bill) => bill.companyName },
  { id: 'roomNum', header: '房间号', cell: (bill) => bill.roomNum },
  { id: 'period', header: '账期', cell: (bill) => bill.period },
  {
    id: 'usage',
    header: `用量（${billFamilies[family].usageUnit}）`,
    kind: 'number',
    cell: (bill) => bill.usage && groupDigits(bill.usage),
  },
  { id: 'cost', header: '费用（元）', kind: 'number', cell: (bill) => groupDigits(bill.cost) },
  { id: 'payDate', header: '缴费日期', cell: (bill) => bill.payDate },
  { id: 'state', header: '缴费状态', cell: (bill) => <BillStateTag bill={bill} /> },
];

export const billFilters: FilterField<BillQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  { kind: 'select', name: 'state', label: '缴费状态', options: optionsOf(billStatesOf('water')) },
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: '账期' },
  { kind: 'select', name: 'region', label: '区域', options: optionsOf(REGIONS) },
];

export const billLabel = ({ companyName, roomNum, period }: Bill): string =>
  `${companyName} ${roomNum}（${period}）`;
