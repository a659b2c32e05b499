import { briefRooms, type EndedLease, type LeaseSettlementQuery } from '@biopark/domain/internal';
import { TwoLines } from '../../../foundation/primitives/TwoLines.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import type { Column } from '../../../patterns/list/listTypes.ts';

export const leaseColumns: Column<EndedLease>[] = [
  { id: 'companyName', header: '企业名称', kind: 'prose', cell: (lease) => lease.companyName },
  {
    id: 'contractNo',
    header: '合同编号',
    cell: (lease) => <TwoLines first={lease.contractNo} second={briefRooms(lease.premises)} />,
  },
];

export const leaseFilters: FilterField<LeaseSettlementQuery>[] = [
  { kind: 'text', name: 'companyName', label: '企业名称', clears: 'companyId' },
  { kind: 'text', name: 'contractNo', label: '合同编号' },
];
