import {
  billFamilies,
  groupDigits,
  toFen,
  uncollectedOf,
  type CollectionFilters,
  type CollectionReport,
  type CollectionSums,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Figures } from '../../../foundation/primitives/Figures.tsx';
import { Inline, Stack } from '../../../foundation/primitives/layout.ts';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView, StateView } from '../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { FilterBar } from '../../../patterns/list/FilterBar.tsx';
import type { FilterField } from '../../../patterns/list/filterFields.ts';
import { ListCard, ListStrip } from '../../../patterns/list/listParts.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { PlainTable } from '../../../patterns/list/PlainTable.tsx';
import { scopeFilters } from './arrearsColumns.tsx';

type Months = CollectionReport['months'];

const CollectionChart = onDemand<{ months: Months; onClose(): void }>(
  async () => (await import('./CollectionChart.tsx')).CollectionChart,
);

export interface CollectionOverviewProps {
  /** Undefined until the first answer. */
  report: CollectionReport | undefined;
  /** The old report stays in view while a new one loads. @default false */
  loading?: boolean;
  /** Shown in place of the report, with 重试. @default none */
  error?: unknown;
  /** Asks for the same report again. */
  onReload?(): void;
  /** Without months, the report covers the last twelve. */
  filters: CollectionFilters;
  /** An emptied field comes as `''`. */
  onFilter(filters: CollectionFilters): void;
  /** Given the filters in force. Without it there is no 导出. */
  onExport?(filters: CollectionFilters): Promise<File>;
}

const Page = styled(Stack)`
  gap: 12px;
`;

/** Keeps the chart's room while its code loads. */
const ChartBox = styled.div`
  height: 280px;
  padding: 8px 16px;
`;

const fields: FilterField<CollectionFilters>[] = [
  ...scopeFilters,
  { kind: 'monthRange', name: 'startM', endName: 'endM', label: '账期起始月' },
];

const rateOf = ({ receivable, received, refundable = '0' }: CollectionSums) =>
  // Rounded down, so that 100% means that nothing is left.
  Number(receivable) > 0
    ? `${(Math.floor(((toFen(received) - toFen(refundable)) / toFen(receivable)) * 1000) / 10).toFixed(1)}%`
    : undefined;

const sumLabels = {
  receivable: '应收',
  received: '已收',
  outstanding: '未收',
  refundable: '待退',
} as const;
const SUMS = ['receivable', 'received', 'outstanding', 'refundable'] as const;

const shownSum = (sums: CollectionSums, id: (typeof SUMS)[number]) =>
  groupDigits(id === 'outstanding' ? uncollectedOf(sums) : (sums[id] ?? '0.00'));

const sumColumns: Column<CollectionSums>[] = [
  ...SUMS.map((id): Column<CollectionSums> => ({
    id,
    header: `${sumLabels[id]}（元）`,
    kind: 'number',
    cell: (sums) => shownSum(sums, id),
  })),
  { id: 'rate', header: '收缴率', kind: 'number', cell: rateOf },
];
const monthColumns: Column<Months[number]>[] = [
  { id: 'month', header: '月份', cell: ({ id }) => id },
  ...sumColumns,
];
const familyColumns: Column<CollectionReport['families'][number]>[] = [
  { id: 'family', header: '账单类型', cell: ({ id }) => billFamilies[id].label },
  ...sumColumns,
];

/** Receivable, received and outstanding by month, as a chart or a table, and by bill family. */
export function CollectionOverview({
  report: last,
  loading = false,
  error,
  onReload,
  filters,
  onFilter,
  onExport,
}: CollectionOverviewProps) {
  const [asTable, setAsTable] = useState(false);
  const report = error ? undefined : last;
  const total = report?.total;

  function byMonth() {
    if (error) return <FailureView error={error} onRetry={onReload} />;
    if (!report) return <Skeleton />;
    if (report.families.length === 0)
      return <StateView state="empty" description="这段时间没有账单" />;
    if (asTable) return <PlainTable label="按月份" columns={monthColumns} rows={report.months} />;
    return (
      <ChartBox>
        <CollectionChart months={report.months} onClose={() => setAsTable(true)} />
      </ChartBox>
    );
  }

  return (
    <Page>
      <FilterBar fields={fields} query={filters} onFilter={onFilter} />
      <ListCard aria-busy={loading}>
        <ListStrip>
          <Figures
            label="收缴汇总"
            items={[
              ...SUMS.map((id) => ({
                label: sumLabels[id],
                value: total && shownSum(total, id),
                unit: '元',
              })),
              { label: '收缴率', value: total && rateOf(total) },
            ]}
          />
          <Inline>
            <Checkbox value={asTable} onValueChange={setAsTable}>
              显示为数据表
            </Checkbox>
            {onExport && <DownloadButton fetchFile={() => onExport(filters)}>导出</DownloadButton>}
          </Inline>
        </ListStrip>
        {byMonth()}
      </ListCard>
      {report && report.families.length > 0 && (
        <ListCard>
          <ListStrip>
            <h2>按账单类型</h2>
          </ListStrip>
          <PlainTable label="按账单类型" columns={familyColumns} rows={report.families} />
        </ListCard>
      )}
    </Page>
  );
}
