import {
  briefRooms,
  describeUnitPrice,
  groupDigits,
  type LeaseStage,
} from '@biopark/domain/internal';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

type Row = LeaseStage & { id: string; isFirst: boolean };

function priceOf({ unitPrice, isFirst }: Row): string {
  if (unitPrice) return describeUnitPrice(unitPrice);
  return isFirst ? '按总额' : '不变';
}

const columns: Column<Row>[] = [
  {
    id: 'from',
    header: '生效日',
    cell: ({ from, isFirst }) => (isFirst ? `${from}（签约）` : from),
  },
  { id: 'roomNumber', header: '房间号', kind: 'prose', cell: (row) => briefRooms(row.roomNumber) },
  {
    id: 'areaSize',
    header: '面积（㎡）',
    kind: 'number',
    cell: ({ areaSize }) => areaSize && groupDigits(areaSize),
  },
  { id: 'unitPrice', header: '租金单价', cell: priceOf },
  {
    id: 'contractAmount',
    header: '合同金额（元）',
    kind: 'number',
    cell: ({ contractAmount }) => groupDigits(contractAmount),
  },
];

/** A changed lease's terms: as signed, and after each change. */
export const LeaseStages = ({
  label,
  stages,
}: {
  label: string;
  stages: readonly LeaseStage[];
}) => (
  <PlainTable
    label={label}
    columns={columns}
    rows={stages.map((stage, index) => ({ ...stage, id: `${index}`, isFirst: index === 0 }))}
  />
);
