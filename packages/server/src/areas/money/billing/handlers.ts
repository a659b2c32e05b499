import {
  anyBillCalls,
  BILL_FAMILIES,
  billCalls,
  billFamilies,
  MAX_BATCH_SIZE,
  parkDate,
  type BillFamily,
  type MyBillQuery,
  type Paging,
} from '@biopark/domain/internal';
import {
  billAddSchema,
  billDeletionSchema,
  billEditSchema,
  billFiltersSchema,
  billQuerySchema,
  idsSchema,
  myBillQuerySchema,
  owingBillsSchema,
} from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { NO_COMPANY } from '../../../platform/backend/access.ts';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { rowsWithIds } from '../../../platform/db/ordering.ts';
import { rowsOfPage, unindexed } from '../../../platform/db/queries.ts';
import { regionsOf } from '../../../platform/directory/regions.ts';
import { importHandler } from '../../../platform/imports/importHandler.ts';
import { exportFile, templateFile } from '../../../platform/imports/sheetFiles.ts';
import { billCells, billColumns, billSums, templateColumns } from './billColumns.ts';
import { billDetail } from './billDetail.ts';
import { billImport } from './billImport.ts';
import {
  billsMatching,
  eachBill,
  openBills,
  owing,
  settled,
  visibleBills,
  type BillSelection,
} from './billQueries.ts';
import { billSorts } from './billSorts.ts';
import { dueSumsOf, storedSums, totalsOf, type CompanySums } from './billTotals.ts';
import { deleteBills, restoreBills } from './deleteBills.ts';
import { editBill, enterBill } from './editBill.ts';
import { pushBills } from './pushBills.ts';
import { showBills } from './showBills.ts';

/** Up to this many, sorting some companies' bills beats walking all bills from the newest. */
const FEW_BILLS = 1000;

async function listWith(
  context: Context,
  bills: BillSelection,
  paging: Paging,
  inOrder: (total: number) => BillSelection,
  sums?: CompanySums,
) {
  const { total, ...totals } = await totalsOf(context.db, bills, sums);
  // The order is found in an index, so that only the page's own rows are read from the table.
  const page = total === 0 ? [] : await rowsOfPage(inOrder(total).select('id'), paging);
  const ids = page.map(({ id }) => id);
  const rows = await rowsWithIds(context.db.selectFrom('bills').selectAll(), 'id', ids);
  return { pageInfo: { list: await showBills(context, rows), total }, ...totals };
}

/** The bills of the caller's own company, as that company sees them. Park staff have none. */
export function ownBills(context: Context, { family, standing }: MyBillQuery): BillSelection {
  let bills = visibleBills(within(context, context.user.companyId ?? NO_COMPANY));
  if (family) bills = bills.where('family', '=', family);
  return standing ? bills.where(standing === 'owing' ? owing : settled) : bills;
}

const earliestDueFirst = sql`case when ${owing} then coalesce(bills.pay_date, '9998') else '9999' end`;

function handlersFor(family: BillFamily) {
  const calls = billCalls(family);
  const title = `${billFamilies[family].label}账单`;
  return [
    handle(calls.list, {
      title: `${title}列表`,
      sorts: billSorts(family),
      access: 'bills.view',
      input: billQuerySchema(family),
      async run(context, query) {
        const bills = billsMatching(context, family, query);
        const byCompany = context.onlyCompany || query.companyId || query.companyName;
        const newestFirst = (total: number) =>
          bills.orderBy(byCompany && total <= FEW_BILLS ? unindexed('id') : 'id', 'desc');
        const sums = storedSums(context, family, query);
        const list = await listWith(context, bills, query, newestFirst, sums);
        return family === 'rent' ? { ...list, theoryAmount: list.costSum } : list;
      },
    }),
    handle(calls.add, {
      title: `新增${title}`,
      access: 'bills.manage',
      input: billAddSchema(family),
      run: (context, draft) => enterBill(context, family, draft),
    }),
    handle(calls.edit, {
      title: `编辑${title}`,
      access: 'bills.manage',
      input: billEditSchema(family),
      run: (context, edit) => editBill(context, family, edit),
    }),
    handle(calls.delete, {
      title: `删除${title}`,
      access: 'bills.manage',
      input: billDeletionSchema,
      run: (context, { ids, reason }) => deleteBills(context, family, ids, reason),
    }),
    handle(calls.restore, {
      title: `恢复${title}`,
      access: 'bills.manage',
      input: idsSchema('恢复'),
      run: (context, { ids }) => restoreBills(context, family, ids),
    }),
    handle(calls.push, {
      title: `推送${title}`,
      access: 'bills.manage',
      input: idsSchema('推送'),
      run: (context, { ids }) => pushBills(context, ids, { family }),
    }),
    importHandler(calls.import, billImport(family)),
    handle(calls.template, {
      title: `${title}导入模板`,
      access: 'bills.manage',
      run: async (context) =>
        templateFile(
          context,
          title,
          templateColumns(family, undefined, undefined, { offered: await regionsOf(context.db) }),
        ),
    }),
    handle(calls.export, {
      title: `导出${title}`,
      sortedLike: calls.list,
      streams: true,
      access: 'bills.view',
      input: billFiltersSchema(family),
      run: (context, filters) =>
        exportFile(context, {
          title,
          columns: billColumns(family),
          records: eachBill(billsMatching(context, family, filters), filters),
          toCells: (row) => billCells(row, parkDate(context.now)),
          totalled: billSums(family),
        }),
    }),
  ];
}

export const billHandlers = [
  ...BILL_FAMILIES.flatMap(handlersFor),
  handle(anyBillCalls.detail, {
    title: '账单明细',
    access: 'bills.view',
    run: (context, { id }) => billDetail(context, id),
  }),
  handle(anyBillCalls.owing, {
    title: '企业未结清的账单',
    access: 'bills.manage',
    input: owingBillsSchema,
    run: async (context, { companyId }) =>
      showBills(context, await openBills(context.db, [companyId]).limit(MAX_BATCH_SIZE).execute()),
  }),
  handle(anyBillCalls.mine, {
    title: '我的账单',
    access: 'bills.view',
    input: myBillQuerySchema,
    async run(context, query) {
      const bills = ownBills(context, query);
      const ordered = bills
        .orderBy(earliestDueFirst)
        .orderBy('periodStart', 'desc')
        .orderBy('id', 'desc');
      return {
        ...(await listWith(context, bills, query, () => ordered)),
        ...(await dueSumsOf(bills, parkDate(context.now))),
      };
    },
  }),
  handle(anyBillCalls.markRead, {
    title: '查看账单',
    access: 'bills.view',
    unlogged: true,
    afterMoveOut: true,
    async run({ db, now, user }, { id }) {
      await db
        .updateTable('messages')
        .set({ readAt: now.toISOString() })
        .where((eb) => eb.and({ userId: user.id, subject: 'bill', subjectId: id }))
        .where('readAt', 'is', null)
        .execute();
    },
  }),
];
