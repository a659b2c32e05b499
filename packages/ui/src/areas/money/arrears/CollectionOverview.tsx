import {
  billedOf,
  billFamilies,
  collectionRateOf,
  groupDigits,
  uncollectedOf,
  type CollectionFilters,
  type CollectionReport,
  type CollectionSums,
  type Money,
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

function rateOf(sums: CollectionSums) {
  const rate = collectionRateOf(sums);
  return rate === null ? undefined : `${rate.toFixed(1)}%`;
}

const plainSums: Record<string, (sums: CollectionSums) => Money> = {
  应收: ({ receivable }) => receivable,
  已收: ({ received }) => received,
  未收: uncollectedOf,
  待退: ({ refundable = '0.00' }) => refundable,
};

const adjustedSums: typeof plainSums = {
  账单原额: billedOf,
  减免: ({ waived = '0.00' }) => waived,
  滞纳金: ({ lateFees = '0.00' }) => lateFees,
  ...plainSums,
};

/** The tables have the original amounts only where a bill was adjusted. */
const sumsIn = (total: CollectionSums | undefined) =>
  Object.entries(total?.waived ? adjustedSums : plainSums);

const sumColumns = (total: CollectionSums): Column<CollectionSums>[] => [
  ...sumsIn(total).map(([label, amountOf]): Column<CollectionSums> => ({
    id: label,
    header: `${label}（元）`,
    kind: 'number',
    cell: (sums) => groupDigits(amountOf(sums)),
  })),
  { id: 'rate', header: '收缴率', kind: 'number', cell: rateOf },
];
const monthColumns = (total: CollectionSums): Column<Months[number]>[] => [
  { id: 'month', header: '月份', cell: ({ id }) => id },
  ...sumColumns(total),
];
const familyColumns = (total: CollectionSums): Column<CollectionReport['families'][number]>[] => [
  { id: 'family', header: '账单类型', cell: ({ id }) => billFamilies[id].label },
  ...sumColumns(total),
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
    if (asTable)
      return (
        <PlainTable label="按月份" columns={monthColumns(report.total)} rows={report.months} />
      );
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
              ...Object.entries(plainSums).map(([label, amountOf]) => ({
                label,
                value: total && groupDigits(amountOf(total)),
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
          <PlainTable
            label="按账单类型"
            columns={familyColumns(report.total)}
            rows={report.families}
          />
        </ListCard>
      )}
    </Page>
  );
}
