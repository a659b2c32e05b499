import {
  billFamilies,
  groupDigits,
  type BillFamily,
  type BillingMonth,
  type BillingTallies,
} from '@biopark/domain/internal';
import { Button } from '../../../foundation/primitives/Button.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { PathLink, type LinkTo } from './monthlyParts.tsx';

interface MonthFamiliesProps {
  report: BillingMonth;
  linkTo: LinkTo | undefined;
  onOpen(family: BillFamily): void;
}

type Row = BillingTallies & { id: BillFamily | 'total' };

const tallyLabels = [
  ['pending', '待出账'],
  ['issued', '本月已出'],
  ['lastMonth', '上月'],
] as const;

const tallyColumns = tallyLabels.flatMap(([key, label]): Column<Row>[] => {
  const shown = (row: Row, text: string) =>
    row[key].count === 0 ? null : row.id === 'total' ? <strong>{text}</strong> : text;
  return [
    {
      id: `${key}Count`,
      header: `${label}（张）`,
      kind: 'number',
      cell: (row) => shown(row, String(row[key].count)),
    },
    {
      id: key,
      header: `${label}（元）`,
      kind: 'number',
      cell: (row) => shown(row, groupDigits(row[key].amount)),
    },
  ];
});

/** The seven families and their total. */
export function MonthFamilies({ report, linkTo, onOpen }: MonthFamiliesProps) {
  const { month, families, total } = report;
  const columns: Column<Row>[] = [
    {
      id: 'family',
      header: '账单类型',
      cell: ({ id }) =>
        id === 'total' ? (
          <strong>合计</strong>
        ) : (
          <PathLink linkTo={linkTo} path={`/bill/${id}?startM=${month}&endM=${month}`}>
            {billFamilies[id].label}
          </PathLink>
        ),
    },
    ...tallyColumns,
    {
      id: 'lines',
      header: '操作',
      cell: ({ id, pending }) =>
        id === 'total' || pending.count === 0 ? null : (
          <Button
            variant="link"
            aria-label={`${billFamilies[id].label}待出明细`}
            onClick={() => onOpen(id)}
          >
            待出明细
          </Button>
        ),
    },
  ];
  const rows: Row[] = [...families, { id: 'total', ...total }];
  return <PlainTable label="各类账单" columns={columns} rows={rows} />;
}
