import {
  groupDigits,
  type LeaseSettlementQuery,
  type Page,
  type UnsettledLease,
} from '@biopark/domain/internal';
import type { Column, ListProps } from '../../../patterns/list/listTypes.ts';
import { useListController } from '../../../patterns/list/useListController.ts';
import { RecordList } from '../../../patterns/workflow/RecordList.tsx';
import { leaseColumns, leaseFilters } from './leaseColumns.tsx';
import { settlementStep } from './settlementStep.tsx';
import type { LeaseSettling } from './settlementTypes.ts';

export interface UnsettledLeaseTableProps extends ListProps<
  Page<UnsettledLease>,
  LeaseSettlementQuery
> {
  /** Such as `api.leaseSettlements`. @default no 结算 */
  settling?: LeaseSettling;
}

const sumColumn = (id: 'deposit' | 'surplus' | 'owed', header: string): Column<UnsettledLease> => ({
  id,
  header,
  kind: 'number',
  cell: (lease) => (Number(lease[id]) > 0 ? groupDigits(lease[id]) : null),
});

const columns: Column<UnsettledLease>[] = [
  ...leaseColumns,
  { id: 'lastDay', header: '租期结束', cell: (lease) => lease.lastDay },
  sumColumn('deposit', '在押押金（元）'),
  sumColumn('surplus', '多收（元）'),
  sumColumn('owed', '本合同未缴（元）'),
];

/** Leases that have ended with a deposit, a surplus or a debt. */
export const UnsettledLeaseTable = (props: UnsettledLeaseTableProps) => (
  <RecordList
    list={useListController(props)}
    label="待结算的合同"
    columns={columns}
    filters={leaseFilters}
    steps={[props.settling && settlementStep<UnsettledLease>(props.settling)]}
  />
);
