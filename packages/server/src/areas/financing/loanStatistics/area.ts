import {
  loanCountLabels as labels,
  loanPassRate,
  loanStatisticsCalls as calls,
  type NamedLoanTally,
} from '@biopark/domain/internal';
import { loanStatisticsFiltersSchema } from '@biopark/domain/internal/schemas';
import type { Area } from '../../../platform/backend/area.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { loanReport } from './report.ts';

const exportColumns = {
  by: exportColumn('统计方式'),
  name: exportColumn('月份、银行或产品', 'text', 26),
  submitted: exportColumn(`${labels.submitted}（笔）`, 'number'),
  passed: exportColumn(`${labels.passed}（笔）`, 'number'),
  refused: exportColumn(`${labels.refused}（笔）`, 'number'),
  open: exportColumn(`${labels.open}（笔）`, 'number'),
  withdrawn: exportColumn(`${labels.withdrawn}（笔）`, 'number'),
  rate: exportColumn('通过率（%）', 'number'),
  credit: exportColumn('授信（万元）', 'number'),
  accepted: exportColumn('已接受（万元）', 'number', 18),
};

const under = (by: string, tallies: NamedLoanTally[]) => tallies.map((tally) => ({ ...tally, by }));

export const loanStatisticsArea: Area = {
  module: 'loans',
  handlers: [
    // Park staff and banks hold different permissions, so the report itself admits the caller.
    handle(calls.report, {
      title: '贷款统计',
      access: 'user',
      input: loanStatisticsFiltersSchema,
      run: loanReport,
    }),

    handle(calls.export, {
      title: '导出贷款统计',
      access: 'user',
      input: loanStatisticsFiltersSchema,
      async run(context, filters) {
        const { total, months, banks, products } = await loanReport(context, filters);
        const span = `${months[0]?.name} 至 ${months.at(-1)?.name}`;
        return exportFile(context, {
          title: '贷款统计',
          columns: exportColumns,
          records: [
            ...under('合计', [{ ...total, id: '', name: span }]),
            ...under('按月份', months),
            ...under('按银行', banks),
            ...under('按产品', products),
          ],
          toCells: (tally) => ({
            ...tally,
            submitted: String(tally.submitted),
            passed: String(tally.passed),
            refused: String(tally.refused),
            open: String(tally.open),
            withdrawn: String(tally.withdrawn),
            rate: loanPassRate(tally)?.toString() ?? null,
          }),
        });
      },
    }),
  ],
};
