import { BILL_FAMILIES, billCalls, billFamilies, type BillFamily } from '@biopark/domain';
import {
  billEditSchema,
  billFiltersSchema,
  billQuerySchema,
  idsSchema,
  noInputSchema,
} from '@biopark/domain/schemas';
import { handle } from '../backend/handler.ts';
import { rowsOfPage } from '../db/queries.ts';
import { importHandler } from '../imports/importHandler.ts';
import { exportFile, templateFile } from '../imports/sheetFiles.ts';
import { billColumns } from './billColumns.ts';
import { billImport } from './billImport.ts';
import { billsMatching, eachBill, totalsOf } from './billQueries.ts';
import { toBill } from './billRows.ts';
import { deleteBills, restoreBills } from './deleteBills.ts';
import { editBill } from './editBill.ts';

function handlersFor(family: BillFamily) {
  const calls = billCalls(family);
  const title = `${billFamilies[family].label}账单`;
  return [
    handle(calls.list, {
      title: `${title}列表`,
      access: 'bills.view',
      input: billQuerySchema,
      async run(context, query) {
        const bills = billsMatching(context, family, query);
        const rows = await rowsOfPage(bills.selectAll().orderBy('id', 'desc'), query);
        const { total, ...totals } = await totalsOf(bills);
        return { pageInfo: { list: rows.map(toBill), total }, ...totals };
      },
    }),
    handle(calls.edit, {
      title: `编辑${title}`,
      access: 'bills.manage',
      input: billEditSchema,
      run: (context, edit) => editBill(context, family, edit),
    }),
    handle(calls.delete, {
      title: `删除${title}`,
      access: 'bills.manage',
      input: idsSchema('删除'),
      run: (context, { ids }) => deleteBills(context, family, ids),
    }),
    handle(calls.restore, {
      title: `恢复${title}`,
      access: 'bills.manage',
      input: idsSchema('恢复'),
      run: (context, { ids }) => restoreBills(context, family, ids),
    }),
    importHandler(calls.import, 'bills.manage', billImport(family)),
    handle(calls.template, {
      title: `${title}导入模板`,
      access: 'bills.manage',
      input: noInputSchema,
      run: (context) => templateFile(context, title, billColumns(family)),
    }),
    handle(calls.export, {
      title: `导出${title}`,
      access: 'bills.view',
      input: billFiltersSchema,
      run: (context, filters) =>
        exportFile(context, {
          title,
          columns: billColumns(family),
          records: eachBill(billsMatching(context, family, filters)),
          toCells: toBill,
          totalled: ['cost'],
        }),
    }),
  ];
}

export const billingHandlers = BILL_FAMILIES.flatMap(handlersFor);
