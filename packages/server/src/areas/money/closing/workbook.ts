import {
  monthFigureLabels,
  monthStateLabels,
  monthTablesOf,
  parkDate,
  type FileContent,
  type MonthLease,
  type MonthQuery,
  type MonthTable,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { Columns } from '../../../platform/imports/columns.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportSheet, sheetFile } from '../../../platform/imports/sheetFiles.ts';
import { bookOf } from './books.ts';
import { tablesOf } from './figures.ts';
import { closedMonths, monthInHand, stateOf } from './months.ts';

function figureSheet(context: WorkContext, table: MonthTable, withFamily = false) {
  const { title, nameLabel, figures, rows } = table;
  const columns: Columns = {
    name: exportColumn(nameLabel, 'text', 40),
    ...(withFamily && { family: exportColumn('账单类型') }),
    ...Object.fromEntries(
      figures.map((figure) => [figure, exportColumn(monthFigureLabels[figure], 'amount', 22)]),
    ),
  };
  return exportSheet<string, MonthTable['rows'][number]>(context, {
    title,
    columns,
    records: rows,
    toCells: (row) => ({ ...row }),
    totalled: [...figures],
  });
}

const rentRollSheet = (context: WorkContext, leases: MonthLease[]) =>
  exportSheet(context, {
    title: '租金台账',
    columns: {
      contractNo: exportColumn('合同编号', 'text', 22),
      companyName: exportColumn('企业名称', 'text', 40),
      premises: exportColumn('房间', 'text', 28),
      areaSize: exportColumn('面积（㎡）', 'number'),
      startDate: exportColumn('起租日', 'date', 13),
      endDate: exportColumn('到期日', 'date', 13),
      unitPrice: exportColumn('单价（元/㎡/月）', 'number', 20),
      rent: exportColumn('当月租金', 'amount', 20),
    },
    records: leases,
    toCells: (lease) => lease,
    totalled: ['rent'],
  });

/** Nothing in a closed month's workbook or its name says when it was made. */
export async function exportMonth(context: WorkContext, query: MonthQuery): Promise<FileContent> {
  const [closed, today] = [await closedMonths(context.db), parkDate(context.now)];
  const month = query.month || monthInHand(closed, today);
  const state = stateOf(month, closed);
  const report = tablesOf(await bookOf(context, month, closed));
  const { families, companies, debts, deposits, corrections } = monthTablesOf(report);
  return sheetFile(
    context,
    `月结报表_${month}${state === 'closed' ? '' : `_${monthStateLabels[state]}_${today}`}.xlsx`,
    figureSheet(context, families),
    figureSheet(context, companies),
    rentRollSheet(context, report.rentRoll),
    figureSheet(context, debts),
    figureSheet(context, deposits),
    figureSheet(context, corrections, true),
  );
}
