import {
  groupDigits,
  loanCountLabels as labels,
  loanPassRate,
  type LoanStatisticsFilters,
  type LoanStatisticsReport,
  type NamedLoanTally,
  type Option,
} from '@biopark/domain/internal';
import { styled } from 'styled-components';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Card, Muted, Spread, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { ChartCard } from '../../../patterns/charts/ChartCard.tsx';
import type { ChartSeries } from '../../../patterns/charts/series.ts';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { FilterBar } from '../../../patterns/list/FilterBar.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';

export interface LoanStatisticsProps {
  /** Undefined until the first answer. */
  report: LoanStatisticsReport | undefined;
  /** The old report stays in view while a new one loads. @default false */
  loading?: boolean;
  /** Shown in place of the report, with 重试. @default none */
  error?: unknown;
  /** Asks for the same report again. */
  onReload?(): void;
  /** Without months, the report covers the last twelve. */
  filters: LoanStatisticsFilters;
  /** An emptied field comes as `''`. */
  onFilter(filters: LoanStatisticsFilters): void;
  /** For the filter. A bank's own report has no such filter. */
  banks: readonly Option[];
  /** For the filter. */
  products: readonly Option[];
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: LoanStatisticsFilters): Promise<File>;
}

const Page = styled(Stack)`
  gap: 12px;
`;

const Charts = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr));
  gap: 12px;
`;

const countSeries: ChartSeries<NamedLoanTally>[] = [
  { name: labels.passed, unit: '笔', value: (month) => month.passed },
  { name: labels.refused, unit: '笔', colour: 'danger', value: (month) => month.refused },
  { name: labels.open, unit: '笔', colour: 'info', value: (month) => month.open },
  { name: labels.withdrawn, unit: '笔', colour: 'neutral', value: (month) => month.withdrawn },
];

const creditSeries: ChartSeries<NamedLoanTally>[] = [
  { name: '授信', unit: '万元', value: (month) => Number(month.credit) },
  { name: '通过率', unit: '%', kind: 'line', colour: 'warning', value: loanPassRate },
];

const COUNTS = ['submitted', 'passed', 'refused', 'open', 'withdrawn'] as const;

const columnsOf = (header: string): Column<NamedLoanTally>[] => [
  { id: 'name', header, kind: 'prose', cell: (row) => row.name },
  ...COUNTS.map((id): Column<NamedLoanTally> => ({
    id,
    header: `${labels[id]}（笔）`,
    kind: 'number',
    cell: (row) => row[id],
  })),
  { id: 'rate', header: '通过率（%）', kind: 'number', cell: (r) => loanPassRate(r)?.toFixed(1) },
  { id: 'credit', header: '授信（万元）', kind: 'number', cell: (row) => groupDigits(row.credit) },
  {
    id: 'accepted',
    header: '已接受（万元）',
    kind: 'number',
    cell: (r) => groupDigits(r.accepted),
  },
];

const Breakdown = ({ by, rows }: { by: string; rows: NamedLoanTally[] }) =>
  rows.length > 0 && (
    <ListCard>
      <ListStrip>
        <h2>按{by}</h2>
      </ListStrip>
      <PlainTable label={`按${by}`} columns={columnsOf(by)} rows={rows} />
    </ListCard>
  );

/** Loan applications, their pass rate and the credit granted, by month, bank and product. */
export function LoanStatistics(props: LoanStatisticsProps) {
  const { report, loading = false, error, onReload, filters, onFilter, onExport } = props;
  const fields: FilterField<LoanStatisticsFilters>[] = [
    { kind: 'monthRange', name: 'startM', endName: 'endM', label: '提交月份' },
    { kind: 'select', name: 'productId', label: '产品', options: props.products },
  ];
  if (report && !report.ownBank)
    fields.push({ kind: 'select', name: 'bankId', label: '银行', options: props.banks });

  function placeholder() {
    if (error) return <FailureView error={error} onRetry={onReload} />;
    return report ? <StateView state="empty" description="没有符合条件的贷款申请" /> : <Skeleton />;
  }

  const body = ({ ownBank, total, months, banks, products }: LoanStatisticsReport) => (
    <>
      <Card>
        <Spread>
          <Figures
            label="贷款汇总"
            items={[
              {
                label: ownBank ? `${ownBank}收到申请` : '申请',
                value: total.submitted,
                unit: '笔',
              },
              { label: labels.passed, value: total.passed, unit: '笔' },
              { label: labels.open, value: total.open, unit: '笔' },
              { label: '通过率', value: loanPassRate(total)?.toFixed(1), unit: '%' },
              { label: '授信', value: groupDigits(total.credit), unit: '万元' },
              { label: '企业已接受', value: groupDigits(total.accepted), unit: '万元' },
            ]}
          />
          {onExport && <DownloadButton fetchFile={() => onExport(filters)}>导出</DownloadButton>}
        </Spread>
      </Card>
      <Charts>
        <ChartCard title="各月申请（笔）" rows={months} series={countSeries} stacked />
        <ChartCard title="各月授信（万元）与通过率" rows={months} series={creditSeries} />
      </Charts>
      {!ownBank && <Breakdown by="银行" rows={banks} />}
      <Breakdown by="产品" rows={products} />
      <Muted>
        通过率是获批占已有结论（获批与未通过）的比例。一笔申请可涉及多个产品和银行，所以各行的笔数之和可能大于总数；按银行统计时只含已过初审的申请。
      </Muted>
    </>
  );

  return (
    <Page aria-busy={loading}>
      <FilterBar fields={fields} query={filters} onFilter={onFilter} />
      {!error && report?.total.submitted ? body(report) : <Card>{placeholder()}</Card>}
    </Page>
  );
}
